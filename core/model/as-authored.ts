// Where Blockbench and the server make different shapes of one file.
import { add, AXES, ONE, scaled, subtract, ZERO } from '../base/math/vector';
import type { Cube, Model } from './model';

/** In a Java block model, a group's stored rotation does nothing in Blockbench. The server applies it all the same. */
export const groupsTurnInBlockbench = ({ format }: Pick<Model, 'format'>): boolean => format !== 'java_block';

/** Blockbench draws such a cube inside out. The server flattens it, unless it has no inflate at all. */
export const isInsideOutWhenInflated = ({ from, to, inflate }: Cube): boolean =>
  inflate !== 0 && AXES.some((axis) => to[axis] - from[axis] + 2 * inflate < -1e-9);

/** The model as its author saw it, in terms that the server reads the same way. */
export function asAuthored(model: Model): Model {
  const bones = model.bones.map((bone) => ({
    ...bone,
    rotation: groupsTurnInBlockbench(model) ? bone.rotation : ZERO,
    cubes: bone.cubes.map(keptInsideOut),
  }));
  return { ...model, bones, unlistedCubes: model.unlistedCubes.map(keptInsideOut) };
}

function keptInsideOut(cube: Cube): Cube {
  if (!isInsideOutWhenInflated(cube)) return cube;
  const growth = scaled(ONE, cube.inflate);
  return { ...cube, from: subtract(cube.from, growth), to: add(cube.to, growth), inflate: 0 };
}
