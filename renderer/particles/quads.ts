// Turns particles into rectangles that face the way each edition draws them. It needs no GPU.
import { type Matrix4, Vector3 } from 'three';
import type { Affine } from '#core/base/math/affine';
import { lerp, RADIANS_PER_DEGREE } from '#core/base/math/scalar';
import type { FacingMode } from '#core/particles/effect/effect';
import {
  BEFORE,
  carry,
  COLOUR,
  DIRECTION,
  GLIDING,
  POSITION,
  ROTATION,
  SENT,
  SIZE,
  turn,
  UNSEEN,
  VISIBLE,
} from '#core/particles/engine/record';
import type { RunningEffect } from '#core/particles/engine/running-effect';
import { PIXELS_PER_BLOCK } from '#core/views/particles/key-bindings';

/** Where each attribute starts among a quad's numbers, and its length. `right` and `up` reach the edges, in pixels. */
export const QUAD = { centre: [0, 3], right: [3, 3], up: [6, 3], tint: [9, 4], rect: [13, 4] } as const;
export const QUAD_LENGTH = 17;

/** An item display can only copy the camera's rotation, or its turn about the vertical. */
const ON_JAVA: Partial<Record<FacingMode, FacingMode>> = {
  lookat_xyz: 'rotate_xyz',
  lookat_direction: 'rotate_xyz',
  lookat_y: 'rotate_y',
};

const Y = new Vector3(0, 1, 0);
// Used again for each particle, so that a frame makes no objects.
const shown = new Float64Array(VISIBLE);
const centre = new Vector3();
const direction = new Vector3();
const toCamera = new Vector3();
const right = new Vector3();
const up = new Vector3();
const edge = new Vector3();

/** Writes a quad for each of the running effect's `seen` particles. `camera` is from the camera's space to the model's. */
export function writeQuads(out: Float32Array, running: RunningEffect, glide: number, camera: Matrix4): void {
  const { stride, sprites, effect } = running;
  const facing = (sprites && ON_JAVA[effect.appearance.facing]) ?? effect.appearance.facing;
  const latest = sprites ? SENT : 0;
  let quad = 0;
  for (const { particles, count, mount } of running.emitters) {
    for (let at = 0; at < count * stride; at += stride) {
      if (particles[at + UNSEEN] === 1) continue;
      for (let i = 0; i < VISIBLE; i++) shown[i] = particles[at + latest + i]!;
      for (let i = 0; i < GLIDING; i++) shown[i] = lerp(particles[at + BEFORE + i]!, shown[i]!, glide);
      if (!sprites) {
        carry(mount.toModel, shown, POSITION);
        turn(mount.toModel, shown, DIRECTION);
      }
      centre.fromArray(shown, POSITION).multiplyScalar(PIXELS_PER_BLOCK);
      direction.fromArray(shown, DIRECTION);
      face(facing, camera, mount.place);
      write(out, QUAD_LENGTH * quad++);
    }
  }
}

/** Sets `right` and `up` for the particle at `centre`, before its own rotation. Its front is on the side of right × up. */
function face(facing: FacingMode, camera: Matrix4, emitter: Readonly<Affine>): void {
  if (facing === 'rotate_xyz' || facing === 'rotate_y') {
    right.setFromMatrixColumn(camera, 0);
    return void (facing === 'rotate_y' ? up.copy(Y) : up.setFromMatrixColumn(camera, 1));
  }
  toCamera.setFromMatrixPosition(camera).sub(centre).normalize();
  if (direction.lengthSq() === 0) direction.copy(Y);
  switch (facing) {
    case 'lookat_xyz':
      return void up.crossVectors(toCamera, across(right, Y, toCamera));
    case 'lookat_y':
      return void across(right, up.copy(Y), toCamera);
    case 'lookat_direction':
      return void across(up, toCamera, right.copy(direction));
    case 'direction_x':
      return void up.crossVectors(across(up, right.copy(direction), Y), direction);
    case 'direction_y':
      return void right.crossVectors(across(right, up.copy(direction), Y), direction);
    case 'direction_z':
      return void up.crossVectors(direction, across(right, Y, direction));
    default:
      axisOf(right, emitter, facing === 'emitter_transform_yz' ? 2 : 0);
      axisOf(up, emitter, facing === 'emitter_transform_xz' ? 2 : 1);
      // The front looks along the third axis.
      if (facing !== 'emitter_transform_xy') (facing === 'emitter_transform_yz' ? right : up).negate();
  }
}

/** The unit vector square to both. Where they are parallel, as for a particle that points straight up, any will do. */
function across(out: Vector3, a: Vector3, b: Vector3): Vector3 {
  if (out.crossVectors(a, b).lengthSq() > 1e-12) return out.normalize();
  return Math.abs(a.x) > 0.9
    ? out.set(-a.y, a.x, 0).normalize()
    : out.set(a.y * a.y + a.z * a.z, -a.x * a.y, -a.x * a.z).normalize();
}

function axisOf(out: Vector3, m: Readonly<Affine>, column: number): void {
  out.set(m[column]!, m[4 + column]!, m[8 + column]!);
}

function write(out: Float32Array, at: number): void {
  const cos = Math.cos(shown[ROTATION]! * RADIANS_PER_DEGREE) * PIXELS_PER_BLOCK;
  const sin = Math.sin(shown[ROTATION]! * RADIANS_PER_DEGREE) * PIXELS_PER_BLOCK;
  centre.toArray(out, at + QUAD.centre[0]);
  edge
    .copy(right)
    .multiplyScalar(cos)
    .addScaledVector(up, sin)
    .multiplyScalar(shown[SIZE]!)
    .toArray(out, at + QUAD.right[0]);
  edge
    .copy(up)
    .multiplyScalar(cos)
    .addScaledVector(right, -sin)
    .multiplyScalar(shown[SIZE + 1]!)
    .toArray(out, at + QUAD.up[0]);
  // The colour and the picture lie side by side in both.
  for (let i = 0; i < 8; i++) out[at + QUAD.tint[0] + i] = shown[COLOUR + i]!;
}
