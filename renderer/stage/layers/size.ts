// Guides to the model's size.
import { boundsOf, type Box, centreOf, cornersOf, restPose } from '#core/model/geometry';
import { FIGURE_BONES, figureMesh, figurePose } from '#core/views/faces/figure';
import { hitboxIn } from '#core/views/faces/hitbox';
import type { Preview } from '#core/views/preview';
import type { LayerFactory } from '../../player/pane-context';
import { stage } from '../../player/stage.svelte';
import { tintOf } from '../../viewport/drawing/colours';
import { PosedMesh } from '../../viewport/drawing/posed-mesh';
import { boxStrokes, Strokes } from '../../viewport/drawing/strokes';
import { meshOf } from '../../viewport/meshes';
import { visibleBoxes } from '../../viewport/visible-bounds';

export const hitboxLayer: LayerFactory = (pane) => {
  const box = stage.shows('hitbox') && hitboxIn(pane.view, pane.model);
  return box ? new Strokes(boxStrokes(0, cornersOf(box), tintOf('text', 0.75)), 1) : undefined;
};

export const figureLayer: LayerFactory = (pane) => {
  if (!stage.shows('figure')) return undefined;
  const figure = new PosedMesh(figureMesh(), { view: pane.view, boneCount: FIGURE_BONES.length });
  figure.bones.setPose(figurePose());
  const [x, , z] = centreOf(figureBounds(pane.preview));
  figure.object.position.set(x, 0, z);
  return {
    object: figure.object,
    ready: figure.ready,
    update: (frame) => figure.update(frame),
    dispose: () => figure.dispose(),
  };
};

/** The figure stands at the model's right and a little forward, where the usual camera sees both. */
export function figureBounds(preview: Preview): Box {
  const boxes = visibleBoxes(meshOf('blockbench', preview)!, restPose(preview.source));
  const x = (boxes.length > 0 ? boundsOf(boxes).to[0] : 8) + 6;
  const z = -x / 2;
  return { from: [x, 0, z - 4], to: [x + 16, 30, z + 4] };
}
