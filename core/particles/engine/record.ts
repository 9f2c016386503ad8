// A particle is a run of numbers in its emitter's one array. These are the places in that run.
import type { Affine } from '../../base/math/affine';

/** Three numbers, in blocks, in the emitter's `space`. */
export const POSITION = 0;
export const ROTATION = 3;
/** Half the width and half the height. */
export const SIZE = 4;
/** How many numbers, from the first, glide between two updates. */
export const GLIDING = 6;
export const COLOUR = 6;
/** Two corners, as fractions of the image. */
export const UV = 10;
export const DIRECTION = 14;
/** How many numbers, from the first, a viewer sees. */
export const VISIBLE = 17;

export const VELOCITY = 17;
export const SPIN = 20;
export const STEPS = 21;
export const LIFETIME = 22;
/** 1 when the viewer's cap kept it from being shown. */
export const UNSEEN = 23;
/** How many particles it stands for. */
export const WEIGHT = 24;
/** The gliding numbers as they were one update ago. */
export const BEFORE = 25;
/** On the server only: the visible numbers as last sent, in model space. */
export const SENT = BEFORE + GLIDING;

export function copyNumbers(data: Float64Array, to: number, from: number, count: number): void {
  for (let i = 0; i < count; i++) data[to + i] = data[from + i]!;
}

/** Turns three numbers in place. */
export function turn(m: Readonly<Affine>, data: Float64Array, at: number): void {
  const x = data[at]!;
  const y = data[at + 1]!;
  const z = data[at + 2]!;
  data[at] = m[0] * x + m[1] * y + m[2] * z;
  data[at + 1] = m[4] * x + m[5] * y + m[6] * z;
  data[at + 2] = m[8] * x + m[9] * y + m[10] * z;
}

/** Turns and moves three numbers in place. */
export function carry(m: Readonly<Affine>, data: Float64Array, at: number): void {
  turn(m, data, at);
  for (let axis = 0; axis < 3; axis++) data[at + axis]! += m[4 * axis + 3]!;
}

export const lengthAt = (data: Float64Array, at: number): number =>
  Math.sqrt(data[at]! * data[at]! + data[at + 1]! * data[at + 1]! + data[at + 2]! * data[at + 2]!);

/** Leaves a vector of no length as it is, and says whether it had one. */
export function normalise(data: Float64Array, at: number): boolean {
  const length = lengthAt(data, at);
  if (!(length > 1e-12)) return false;
  for (let axis = 0; axis < 3; axis++) data[at + axis]! /= length;
  return true;
}
