// Where an item is in a player's hand. The player stands at the origin and faces −Z, as models do. Lengths are pixels.
import * as v from 'valibot';
import { type Affine, identity, rotate, scale, translate } from '../../base/math/affine';
import { clamp, RADIANS_PER_DEGREE } from '../../base/math/scalar';
import { ONE, perAxis, type Vec3, ZERO } from '../../base/math/vector';
import { type PackFiles, resourceId, resourcePath } from '../../pack/layout';
import { packJson, Vec3Schema } from '../faces/pack-json';
import { PIXELS_PER_BLOCK as BLOCK } from './key-bindings';

export interface Grip {
  hand: 'right' | 'left';
  sneaking: boolean;
  /** Whether the holder is looking through their own eyes. */
  firstPerson: boolean;
  /** The body's, in the game's degrees. */
  yaw: number;
}

export const PLAIN_GRIP: Grip = { hand: 'right', sneaking: false, firstPerson: false, yaw: 0 };

const TransformSchema = v.partial(v.object({ translation: Vec3Schema, rotation: Vec3Schema, scale: Vec3Schema }));
const DisplaySchema = v.object({ display: v.record(v.string(), v.fallback(TransformSchema, {})) });

/** A display model's transforms, by the name of the place in which the item is shown. */
export type Display = v.InferOutput<typeof DisplaySchema>['display'];

export const displayOf = (files: PackFiles, modelId: string): Display =>
  packJson(files, resourcePath('models', resourceId(`display/${modelId}`)), DisplaySchema)?.display ?? {};

export const eyeHeight = ({ sneaking }: Pick<Grip, 'sneaking'>): number => (sneaking ? 1.27 : 1.62) * BLOCK;

/** From item pixels to where the holder's own client draws the item. */
export const drawnItem = (display: Display, grip: Grip): Affine =>
  grip.firstPerson ? firstPersonItem(display, grip) : thirdPersonItem(display, grip);

/** From item pixels to where other players see the item. The server takes it to be there for everyone. */
export function thirdPersonItem(display: Display, { hand, sneaking, yaw }: Grip): Affine {
  const side = hand === 'right' ? 1 : -1;
  const crouch = sneaking ? 1 : 0;
  const m = rotate(translate(identity(), 0, -2 * crouch, 0), 0, -yaw, 0);
  translate(scale(m, -0.9375, -0.9375, 0.9375), 0, -1.501 * BLOCK, 0);
  translate(m, -5 * side, 2 + 3.2 * crouch, 0);
  rotate(m, -18 + (0.4 * crouch) / RADIANS_PER_DEGREE, 0, 0);
  translate(rotate(rotate(m, -90, 0, 0), 0, 180, 0), side, 2, -10);
  return displayed(m, display, 'thirdperson', side);
}

function firstPersonItem(display: Display, grip: Grip): Affine {
  const side = grip.hand === 'right' ? 1 : -1;
  const m = rotate(translate(identity(), 0, eyeHeight(grip), 0), 0, -grip.yaw, 0);
  return displayed(translate(m, 0.56 * side * BLOCK, -0.52 * BLOCK, -0.72 * BLOCK), display, 'firstperson', side);
}

function displayed(m: Affine, display: Display, person: string, side: number): Affine {
  const transform = (side < 0 ? display[`${person}_lefthand`] : undefined) ?? display[`${person}_righthand`];
  const [x, y, z] = clamped(transform?.translation ?? ZERO, 80);
  const [aboutX, aboutY, aboutZ] = transform?.rotation ?? ZERO;
  translate(m, x * side, y, z);
  rotate(rotate(rotate(m, aboutX, 0, 0), 0, aboutY * side, 0), 0, 0, aboutZ * side);
  return translate(scale(m, ...clamped(transform?.scale ?? ONE, 4)), -8, -8, -8);
}

const clamped = (vector: Vec3, most: number): Vec3 => perAxis((axis) => clamp(vector[axis], -most, most));
