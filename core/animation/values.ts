import type { Affine } from '../base/math/affine';
import type { Vec3 } from '../base/math/vector';
import type { Channel } from '../model/animation';
import type { ChannelFrames } from './frames';

/** A vector that is rewritten in place. */
export type Triple = [number, number, number];

/** How far an animation moves one bone from rest at one moment: degrees, pixels and factors, in Blockbench's axes. */
export type BoneValues = Record<Channel, Triple>;

export const restValues = (): BoneValues => ({ rotation: [0, 0, 0], position: [0, 0, 0], scale: [1, 1, 1] });

export function setTriple(out: Triple, x: number, y: number, z: number): void {
  out[0] = x;
  out[1] = y;
  out[2] = z;
}

export function resetValues(values: BoneValues): void {
  setTriple(values.rotation, 0, 0, 0);
  setTriple(values.position, 0, 0, 0);
  setTriple(values.scale, 1, 1, 1);
}

export function copyValues(out: BoneValues, { rotation, position, scale }: BoneValues): void {
  setTriple(out.rotation, rotation[0], rotation[1], rotation[2]);
  setTriple(out.position, position[0], position[1], position[2]);
  setTriple(out.scale, scale[0], scale[1], scale[2]);
}

/** Lays `top` over `values`, by its weight: angles and positions add, and scales multiply. */
export function addValues({ rotation, position, scale }: BoneValues, top: BoneValues, weight = 1): void {
  for (let axis = 0; axis < 3; axis++) {
    rotation[axis]! += top.rotation[axis]! * weight;
    position[axis]! += top.position[axis]! * weight;
    scale[axis]! *= weight === 1 ? top.scale[axis]! : 1 + (top.scale[axis]! - 1) * weight;
  }
}

/** A channel without frames is at rest. */
export function loadFrame(values: BoneValues, frames: ChannelFrames | undefined, frame: number): void {
  resetValues(values);
  if (frames?.rotation) readFrame(values.rotation, frames.rotation, frame);
  if (frames?.position) readFrame(values.position, frames.position, frame);
  if (frames?.scale) readFrame(values.scale, frames.scale, frame);
}

export function readFrame(out: Triple, frames: Float64Array, frame: number): void {
  setTriple(out, frames[3 * frame]!, frames[3 * frame + 1]!, frames[3 * frame + 2]!);
}

/** out = m · point */
export function placePoint(out: Triple, m: Readonly<Affine>, point: Vec3): void {
  setTriple(
    out,
    m[0] * point[0] + m[1] * point[1] + m[2] * point[2] + m[3],
    m[4] * point[0] + m[5] * point[1] + m[6] * point[2] + m[7],
    m[8] * point[0] + m[9] * point[1] + m[10] * point[2] + m[11],
  );
}
