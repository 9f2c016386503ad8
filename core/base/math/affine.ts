// Affine matrices as three rows of four, acting on column vectors.
// Each operation writes into its first argument and returns it, so playback can run without allocating.
import { RADIANS_PER_DEGREE } from './scalar';
import type { Vec3 } from './vector';

export type Affine = [number, number, number, number, number, number, number, number, number, number, number, number];

export const identity = (): Affine => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0];
export const IDENTITY: Readonly<Affine> = identity();

export function copy(out: Affine, from: Readonly<Affine>): Affine {
  for (let i = 0; i < 12; i++) out[i] = from[i]!;
  return out;
}

/** out = out · right */
export function multiply(out: Affine, right: Readonly<Affine>): Affine {
  for (let row = 0; row < 12; row += 4) {
    const x = out[row]!;
    const y = out[row + 1]!;
    const z = out[row + 2]!;
    out[row] = x * right[0] + y * right[4] + z * right[8];
    out[row + 1] = x * right[1] + y * right[5] + z * right[9];
    out[row + 2] = x * right[2] + y * right[6] + z * right[10];
    out[row + 3]! += x * right[3] + y * right[7] + z * right[11];
  }
  return out;
}

/** out = out · T(x, y, z) */
export function translate(out: Affine, x: number, y: number, z: number): Affine {
  out[3] += out[0] * x + out[1] * y + out[2] * z;
  out[7] += out[4] * x + out[5] * y + out[6] * z;
  out[11] += out[8] * x + out[9] * y + out[10] * z;
  return out;
}

/** out = out · S(x, y, z) */
export function scale(out: Affine, x: number, y: number, z: number): Affine {
  for (let row = 0; row < 12; row += 4) {
    out[row]! *= x;
    out[row + 1]! *= y;
    out[row + 2]! *= z;
  }
  return out;
}

/** out = out · Rz · Ry · Rx, in degrees: Blockbench's order, in which X acts first. */
export function rotate(out: Affine, x: number, y: number, z: number): Affine {
  if (z !== 0) turnColumns(out, 0, 1, z);
  if (y !== 0) turnColumns(out, 2, 0, y);
  if (x !== 0) turnColumns(out, 1, 2, x);
  return out;
}

function turnColumns(out: Affine, first: number, second: number, degrees: number): void {
  const cos = Math.cos(degrees * RADIANS_PER_DEGREE);
  const sin = Math.sin(degrees * RADIANS_PER_DEGREE);
  for (let row = 0; row < 12; row += 4) {
    const a = out[row + first]!;
    const b = out[row + second]!;
    out[row + first] = a * cos + b * sin;
    out[row + second] = b * cos - a * sin;
  }
}

/** out = m⁻¹. `out` and `m` must differ; a flat matrix gives non-finite numbers. */
export function invert(out: Affine, m: Readonly<Affine>): Affine {
  const reciprocal = 1 / determinant(m);
  out[0] = (m[5] * m[10] - m[6] * m[9]) * reciprocal;
  out[1] = (m[2] * m[9] - m[1] * m[10]) * reciprocal;
  out[2] = (m[1] * m[6] - m[2] * m[5]) * reciprocal;
  out[4] = (m[6] * m[8] - m[4] * m[10]) * reciprocal;
  out[5] = (m[0] * m[10] - m[2] * m[8]) * reciprocal;
  out[6] = (m[2] * m[4] - m[0] * m[6]) * reciprocal;
  out[8] = (m[4] * m[9] - m[5] * m[8]) * reciprocal;
  out[9] = (m[1] * m[8] - m[0] * m[9]) * reciprocal;
  out[10] = (m[0] * m[5] - m[1] * m[4]) * reciprocal;
  out[3] = out[7] = out[11] = 0;
  return translate(out, -m[3], -m[7], -m[11]);
}

export function determinant(m: Readonly<Affine>): number {
  return m[0] * (m[5] * m[10] - m[6] * m[9]) - m[1] * (m[4] * m[10] - m[6] * m[8]) + m[2] * (m[4] * m[9] - m[5] * m[8]);
}

/** How much the matrix stretches one of its own axes. */
export function columnLength(m: Readonly<Affine>, column: number): number {
  return Math.sqrt(m[column]! ** 2 + m[column + 4]! ** 2 + m[column + 8]! ** 2);
}

// The rest allocate: they are for conversion, not for each frame.

export const rotationOf = (degrees: Vec3): Affine => rotate(identity(), degrees[0], degrees[1], degrees[2]);
export const translationOf = (offset: Vec3): Affine => translate(identity(), offset[0], offset[1], offset[2]);
export const inverseOf = (m: Readonly<Affine>): Affine => invert(identity(), m);
export const productOf = (...factors: Readonly<Affine>[]): Affine => factors.reduce<Affine>(multiply, identity());

export function transformPoint(m: Readonly<Affine>, [x, y, z]: Vec3): Vec3 {
  return [
    m[0] * x + m[1] * y + m[2] * z + m[3],
    m[4] * x + m[5] * y + m[6] * z + m[7],
    m[8] * x + m[9] * y + m[10] * z + m[11],
  ];
}

/** The degrees that `rotationOf` turns into this rotation. At ±90° about Y, where X and Z are one axis, Z is 0. */
export function anglesOf(m: Readonly<Affine>): Vec3 {
  const level = Math.hypot(m[0], m[4]);
  const locked = level < 1e-7;
  return [
    (locked ? Math.atan2(-m[6], m[5]) : Math.atan2(m[9], m[10])) / RADIANS_PER_DEGREE,
    Math.atan2(-m[8], level) / RADIANS_PER_DEGREE,
    locked ? 0 : Math.atan2(m[4], m[0]) / RADIANS_PER_DEGREE,
  ];
}
