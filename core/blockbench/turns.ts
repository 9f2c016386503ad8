// Blockbench's rotations are three.js's, so its conversions give the same angles for the same turn.
import { Euler } from 'three/src/math/Euler.js';
import { Matrix4 } from 'three/src/math/Matrix4.js';
import type { Quaternion } from 'three/src/math/Quaternion.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { setTriple, type Triple } from '../animation/values';
import type { Affine } from '../base/math/affine';
import { RADIANS_PER_DEGREE } from '../base/math/scalar';
import type { Vec3 } from '../base/math/vector';

const euler = new Euler(0, 0, 0, 'ZYX');
const matrix = new Matrix4();
const place = new Vector3();
const size = new Vector3();

/** The turn of a bone that is animated by these degrees. */
export function turnOfAngles(out: Quaternion, rest: Vec3, animated: Vec3): Quaternion {
  const x = (rest[0] + animated[0]) * RADIANS_PER_DEGREE;
  const y = (rest[1] + animated[1]) * RADIANS_PER_DEGREE;
  const z = (rest[2] + animated[2]) * RADIANS_PER_DEGREE;
  return out.setFromEuler(euler.set(x, y, z));
}

/** The degrees to animate a bone by, to give it this turn. */
export function anglesOfTurn(out: Triple, rest: Vec3, turn: Quaternion): void {
  const { x, y, z } = euler.setFromQuaternion(turn);
  setTriple(out, x / RADIANS_PER_DEGREE - rest[0], y / RADIANS_PER_DEGREE - rest[1], z / RADIANS_PER_DEGREE - rest[2]);
}

/** A matrix's turn, with its scale divided out. */
export function turnOfMatrix(out: Quaternion, m: Readonly<Affine>): Quaternion {
  matrix.set(m[0], m[1], m[2], 0, m[4], m[5], m[6], 0, m[8], m[9], m[10], 0, 0, 0, 0, 1).decompose(place, out, size);
  return out;
}
