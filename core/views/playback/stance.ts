import { type Affine, copy, IDENTITY, multiply, rotate, scale } from '../../base/math/affine';
import type { Stance } from '../../server/trace';

/** out = pose, turned and scaled with the whole model, about its feet. */
export function standPose(out: Affine, pose: Readonly<Affine>, { bodyYaw, scale: size }: Stance): void {
  if (bodyYaw === 0 && size === 1) copy(out, pose);
  else multiply(scale(rotate(copy(out, IDENTITY), 0, -bodyYaw, 0), size, size, size), pose);
}
