// Guides for the points that playback works out itself, in model space.
import { identity } from '#core/base/math/affine';
import { type Vec3, ZERO } from '#core/base/math/vector';
import { cornersOf } from '#core/model/geometry';
import type { Playback } from '#core/views/playback/playback';
import type { LayerFactory } from '../../player/pane-context';
import { stage } from '../../player/stage.svelte';
import { tintOf } from '../../viewport/drawing/colours';
import { type BonePoint, boxStrokes, ringedDot, type Stroke, Strokes } from '../../viewport/drawing/strokes';
import type { Layer } from '../../viewport/layer';

const SEAT = cornersOf({ from: [-4, 0, -4], to: [4, 0, 4] });
/** Roughly where a short name shows above its marker. */
const NAME_TAG = cornersOf({ from: [-7, 4.4, 0], to: [7, 8.4, 0] });

export const chainsLayer: LayerFactory = (pane) => {
  if (!stage.shows('chains')) return undefined;
  const colour = tintOf('warning');
  const faint = tintOf('warning', 0.45);
  return atPoints(pane.playback, (anchorAt) =>
    pane.playback.chains.flatMap((chain) => {
      const joints = chain.joints.map(anchorAt);
      const goal = anchorAt(chain.goal);
      return [
        ...joints.slice(1).map((to, index) => ({ from: joints[index]!, to, colour, width: 2.5 })),
        { from: joints.at(-1) ?? goal, to: goal, colour: faint, width: 1.5 },
        { from: goal, colour: faint, width: 18 },
        ...[...joints, goal].flatMap((joint) => ringedDot(joint, colour, 6)),
      ];
    }),
  );
};

export const markersLayer: LayerFactory = (pane) => {
  if (!stage.shows('markers')) return undefined;
  const kinds = [
    { markers: pane.playback.seats, shape: SEAT, colour: tintOf('success') },
    { markers: pane.playback.nameTags, shape: NAME_TAG, colour: tintOf('text') },
  ];
  return atPoints(pane.playback, (anchorAt) =>
    kinds.flatMap(({ markers, shape, colour }) =>
      markers.flatMap(({ position }) => {
        const anchor = anchorAt(position);
        return [...boxStrokes(anchor.bone, shape, colour), ...ringedDot(anchor, colour, 6)];
      }),
    ),
  );
};

/** Gives each point a bone of its own, which follows it as playback rewrites it. */
function atPoints(playback: Playback, draw: (anchorAt: (point: Vec3) => BonePoint) => Stroke[]): Layer {
  const points: Vec3[] = [];
  const strokes = draw((point) => ({ bone: points.push(point) - 1, point: ZERO }));
  const drawn = new Strokes(strokes, points.length);
  const place = identity();
  return {
    object: drawn.object,
    update(frame) {
      for (let index = 0; index < points.length; index++) {
        for (let axis = 0; axis < 3; axis++) place[axis * 4 + 3] = points[index]![axis]!;
        drawn.bones.setMatrix(index, place);
      }
      drawn.object.visible = playback.visible;
      drawn.update(frame);
    },
    dispose: () => drawn.dispose(),
  };
}
