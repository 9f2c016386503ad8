import { rotationOf, transformPoint } from '#core/base/math/affine';
import { add, AXES, perAxis, subtract, ZERO } from '#core/base/math/vector';
import type { LayerFactory } from '../../player/pane-context';
import { stage } from '../../player/stage.svelte';
import type { Tint } from '../../viewport/drawing/bone-table';
import { tintOf } from '../../viewport/drawing/colours';
import { ringedDot, type Stroke, Strokes } from '../../viewport/drawing/strokes';
import { following } from './following';

const WHITE: Tint = [1, 1, 1, 1];
/** Red, green and blue for X, Y and Z, as in Blockbench. */
const AXIS_COLOURS: readonly Tint[] = [
  [1, 0.3, 0.35, 1],
  [0.35, 0.85, 0.3, 1],
  [0.3, 0.55, 1, 1],
];
const AXIS_LENGTH = 2.5;

/** Each bone's pivot, joined to its parent's. */
export const pivotsLayer: LayerFactory = (pane) => {
  if (!stage.shows('pivots')) return undefined;
  const { bones } = pane.model;
  const colour = tintOf('text', 0.5);
  const links = bones.flatMap(({ parent }, bone): Stroke[] =>
    parent > 0 ? [{ from: { bone, point: ZERO }, to: { bone: parent, point: ZERO }, colour, width: 1.5 }] : [],
  );
  const dots = bones.flatMap((_, bone) => (bone > 0 ? ringedDot({ bone, point: ZERO }, WHITE, 4) : []));
  return following(new Strokes([...links, ...dots], bones.length), pane);
};

/** Each locator, with its axes. */
export const locatorsLayer: LayerFactory = (pane) => {
  if (!stage.shows('locators')) return undefined;
  const strokes = pane.model.bones.flatMap(({ origin, locators }, bone) =>
    locators.flatMap(({ position, rotation }) => {
      const from = { bone, point: subtract(position, origin) };
      const axes = AXES.map((axis) => {
        const unturned = perAxis((each) => (each === axis ? AXIS_LENGTH : 0));
        const point = add(from.point, transformPoint(rotationOf(rotation), unturned));
        return { from, to: { bone, point }, colour: AXIS_COLOURS[axis]!, width: 2 };
      });
      return [...axes, ...ringedDot(from, WHITE, 4)];
    }),
  );
  return following(new Strokes(strokes, pane.model.bones.length), pane);
};
