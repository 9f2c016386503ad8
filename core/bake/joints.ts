// Blockbench and Bedrock add a key's angles to the rest angles; the server multiplies the two rotations.
// The two agree unless a rest angle has to pass an animated one that acts after it. So where one would, the joint is
// split by axis into nested bones. A bone without cubes costs the server no entity, and the keys stay the author's.
import { type Axis, ONE, perAxis } from '../base/math/vector';
import { NEGLIGIBLE_TURN, share, turnedAxes } from './bone-motion';
import type { Joint } from './rig';

export type Level = Required<Pick<Joint, 'rotation' | 'motion'>>;

/** A joint as one to three nested levels, the outermost first, on each of which adding and multiplying agree. */
export function agreeingLevels({ rotation, motion }: Level): Level[] {
  const turned = turnedAxes(motion);
  const isAnimated = (axis: Axis): boolean => turned.includes(axis);

  const groups: Axis[][] = [[2]];
  for (const axis of [1, 0] as const) {
    const outer = groups.at(-1)!;
    if (Math.abs(rotation[axis]) > NEGLIGIBLE_TURN && outer.some(isAnimated)) groups.push([axis]);
    else outer.push(axis);
  }
  if (groups.length === 1) return [{ rotation, motion }];

  return groups.map((axes, level) => ({
    rotation: perAxis((axis) => (axes.includes(axis) ? rotation[axis] : 0)),
    motion: share(motion, {
      rotation: perAxis((axis) => (axes.includes(axis) ? 1 : 0)),
      position: level === 0 ? ONE : undefined,
      scale: level === groups.length - 1 ? ONE : undefined,
    }),
  }));
}
