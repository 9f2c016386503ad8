// An item display has only a place, angles and a scale. These are the nearest that they come to a matrix.
import { Vector3 } from 'three/src/math/Vector3.js';
import { setTriple, type Triple } from '../../animation/values';
import {
  type Affine,
  columnLength,
  copy,
  determinant,
  IDENTITY,
  rotate,
  scale as scaleBy,
  translate,
} from '../../base/math/affine';
import { RADIANS_PER_DEGREE } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/vector';

export interface EntityParts {
  /** In the server's world. */
  place: Triple;
  angles: Triple;
  scale: Triple;
}

export const entityParts = (): EntityParts => ({ place: [0, 0, 0], angles: [0, 0, 0], scale: [1, 1, 1] });

/** How much the matrix stretches each axis. A mirror is always a negative X. */
export function signedScale(out: Triple, m: Readonly<Affine>): Triple {
  setTriple(out, columnLength(m, 0), columnLength(m, 1), columnLength(m, 2));
  if (determinant(m) < 0) out[0] = -out[0];
  return out;
}

const axes = [new Vector3(), new Vector3(), new Vector3()] as const;

/** Only shear is lost. */
export function splitMatrix(out: EntityParts, m: Readonly<Affine>): EntityParts {
  const { place, angles, scale } = out;
  setTriple(place, m[3], m[7], m[11]);
  signedScale(scale, m);
  for (let i = 0; i < 3; i++) axes[i]!.set(m[i]!, m[i + 4]!, m[i + 8]!).divideScalar(scale[i] || 1);
  fillInFlatAxes(scale);

  const u = axes[0];
  const v = axes[1];
  const w = axes[2];
  const level = Math.sqrt(u.x * u.x + u.y * u.y);
  const locked = level <= 1e-6;
  angles[0] = (locked ? Math.atan2(-w.y, v.y) : Math.atan2(v.z, w.z)) / RADIANS_PER_DEGREE;
  angles[1] = Math.atan2(-u.z, level) / RADIANS_PER_DEGREE;
  angles[2] = locked ? 0 : Math.atan2(u.y, u.x) / RADIANS_PER_DEGREE;
  return out;
}

/** What the client draws, in model space. */
export function drawParts(out: Affine, { place, angles, scale: size }: EntityParts, toCentre: Vec3): void {
  translate(scaleBy(copy(out, IDENTITY), -1, 1, -1), place[0], place[1], place[2]);
  scaleBy(rotate(out, angles[0], angles[1], angles[2]), size[0], size[1], size[2]);
  translate(out, -toCentre[0], -toCentre[1], -toCentre[2]);
}

/** An axis with no length has no direction, so it is made up from the others. */
function fillInFlatAxes(scale: Triple): void {
  let flat = scale.indexOf(0);
  if (flat < 0) return;
  if (!scale[0] && !scale[1] && !scale[2]) {
    for (let i = 0; i < 3; i++) axes[i]!.set(0, 0, 0).setComponent(i, 1);
    return;
  }
  const second = scale.lastIndexOf(0);
  if (second !== flat) {
    across(axes[flat]!, axes[3 - flat - second]!);
    flat = second;
  }
  const first = axes[(flat + 1) % 3]!;
  const made = axes[flat]!.crossVectors(first, axes[(flat + 2) % 3]!);
  if (made.lengthSq() > 1e-24) made.normalize();
  else across(made, first);
}

function across(out: Vector3, { x, y, z }: Vector3): void {
  (Math.abs(x) < Math.abs(z) ? out.set(0, z, -y) : out.set(-y, x, 0)).normalize();
}
