import { type Affine, productOf, rotationOf } from '#core/base/math/affine';
import type { Box } from '#core/model/geometry';
import { describeRefusal } from '#core/pack/refusal';
import { isOfDisplaySource } from '#core/problems/problem';
import { FIGURE_BONES, figureMesh, figurePose } from '#core/views/faces/figure';
import { displayMesh } from '#core/views/faces/java';
import type { Mesh } from '#core/views/faces/mesh';
import { loadJava } from '#core/views/java-client';
import { displayOf, drawnItem, eyeHeight, type Grip } from '#core/views/particles/hand';
import { followGrip } from '#core/views/particles/held-setup';
import { refusalsIn } from '#core/views/playback/refusals';
import type { PaneContext } from '../player/pane-context';
import type { StageMode } from '../player/stage.svelte';
import { project } from '../project/project.svelte';
import { PosedMesh } from '../viewport/drawing/posed-mesh';
import type { Layer } from '../viewport/layer';
import { particlesLayer } from './layer';

const HOLDER: Box = { from: [-12, 0, -18], to: [12, 32, 6] };
/** About what the game's usual 70° comes to across a wide screen, since a pane may be narrow. */
const FIRST_PERSON_DEGREES = 100;

const STAND_IN = {
  text: 'stand-in item',
  explanation:
    'Only the particles are Bedrock’s. The item is Java’s display model, in place of the attachable that ' +
    'ResourcePackManager makes from it, and may sit differently in the game.',
};
const NO_ITEM = {
  text: 'no item to draw',
  explanation:
    'The item is drawn from its display model, a .json beside the model. Without one, Bedrock shows no particles.',
};

/** The model's item in the hand of a plain figure, or as that figure sees it. */
export function heldMode(grip: Grip): StageMode {
  const eye = eyeHeight(grip);
  return {
    name: 'held',
    bounds: HOLDER,
    layers: [
      (pane) => itemLayer(pane, grip),
      (pane) => holderLayer(pane, grip),
      (pane, redraw) => particlesLayer(pane, redraw, grip),
    ],
    fixedViewpoint: grip.firstPerson
      ? { position: [0, eye, 0], target: [0, eye, -32], fieldOfView: FIRST_PERSON_DEGREES }
      : undefined,
    caveatOf,
  };
}

const caveatOf: StageMode['caveatOf'] = ({ view, preview }) => {
  const { files, served } = preview;
  const [refusal] = [...refusalsIn(view, preview), ...loadJava(preview).refusals];
  if (refusal) return { text: 'a file does not load', explanation: describeRefusal(refusal) };
  const isEmpty = displayMesh(files, served.id).quads.length === 0;
  const found = project.model(preview.source.file)?.problems.find(isOfDisplaySource);
  if (found) {
    const text = isEmpty ? NO_ITEM.text : 'item out of date';
    return { text, explanation: `${found.message} ${found.fix}`, remedy: 'fix.item' };
  }
  if (isEmpty) return NO_ITEM;
  return view === 'bedrock' ? STAND_IN : undefined;
};

function itemLayer(pane: PaneContext, grip: Grip): Layer | undefined {
  const { served } = pane.preview;
  const { files } = loadJava(pane.preview);
  const display = displayOf(files, served.id);
  return posed(displayMesh(files, served.id), 1, pane, grip, (now) => [drawnItem(display, now)]);
}

function holderLayer(pane: PaneContext, grip: Grip): Layer | undefined {
  if (grip.firstPerson) return undefined;
  return posed(figureMesh(), FIGURE_BONES.length, pane, grip, ({ hand, sneaking, yaw }) =>
    figurePose({ sneaking, holding: hand }).map((bone) => productOf(rotationOf([0, -yaw, 0]), bone)),
  );
}

function posed(
  mesh: Mesh,
  boneCount: number,
  { view, playRequest }: PaneContext,
  grip: Grip,
  poseOf: (grip: Grip) => Affine[],
): Layer | undefined {
  if (playRequest.kind !== 'scenario') return undefined;
  const poseAt = followGrip(playRequest.scenario, grip, poseOf);
  const drawn = new PosedMesh(mesh, { view, boneCount });
  return {
    object: drawn.object,
    ready: drawn.ready,
    update(frame) {
      drawn.bones.setPose(poseAt(frame.time));
      drawn.update(frame);
    },
    dispose: () => drawn.dispose(),
  };
}
