// Many sets of angles give one rotation. These choose among them.
import { type Affine, anglesOf, productOf, rotationOf } from './affine';
import { RADIANS_PER_DEGREE } from './scalar';
import { distance, perAxis, type Vec3 } from './vector';

/** Within this many degrees of ±90° about Y, X and Z turn about much the same axis. */
const LOCKED = 2;

/** The degrees nearest `to` that give the same rotation. */
export function nearestAngles([x, y, z]: Vec3, to: Vec3): Vec3 {
  const [plain, mirrored] = [nearestTurns([x, y, z], to), nearestTurns([x + 180, 180 - y, z + 180], to)];
  return distance(plain, to) <= distance(mirrored, to) ? plain : mirrored;
}

/** A rotation's degrees, as near `to` as may be. Where X and Z are one axis, Z is taken from `to`. */
export function anglesNear(turn: Readonly<Affine>, to: Vec3): Vec3 {
  const angles = anglesOf(turn);
  if (Math.abs(angles[1]) < 90 - LOCKED) return nearestAngles(angles, to);
  const m = productOf(rotationOf([0, 0, -to[2]]), turn);
  const [x, y] = [Math.atan2(-m[6], m[5]), Math.atan2(-m[8], m[0])];
  return nearestTurns([x / RADIANS_PER_DEGREE, y / RADIANS_PER_DEGREE, to[2]], to);
}

const nearestTurns = (angles: Vec3, to: Vec3): Vec3 =>
  perAxis((axis) => angles[axis] - 360 * Math.round((angles[axis] - to[axis]) / 360));
