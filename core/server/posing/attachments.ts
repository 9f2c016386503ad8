// What the server puts round a model besides its bones: name tags, seats and the hitbox.
import { placePoint, setTriple, type Triple } from '../../animation/values';
import {
  type Affine,
  columnLength,
  productOf,
  rotationOf,
  transformPoint,
  translationOf,
} from '../../base/math/affine';
import { add, perAxis, scaled, subtract, type Vec3, ZERO } from '../../base/math/vector';
import { boneCentre, sizeOf } from '../../model/geometry';
import type { Bone, Model } from '../../model/model';
import { isNameTagName, isSeatName } from '../../model/names';

// In pixels.
const NAME_TAG_LIFT: Vec3 = [0, 18, 0];
const DEFAULT_HITBOX: Vec3 = [16, 32, 16];

/** In place of a carrier: the point is over the entity's feet, and follows only its scale. */
export const ON_ENTITY = -1;

/** A point that one of the server's matrices carries. */
export interface Attachment {
  /** The bone that it stands for. */
  bone: number;
  carrier: number;
  point: Vec3;
  /** How far it is then lowered, whatever the pose. */
  drop: number;
}

/** A name tag follows its bone's parent, so the bone's own animation does not move it. */
export function nameTagAnchors({ bones }: Pick<Model, 'bones'>, drop: number): Attachment[] {
  return bones.flatMap((tag, bone) =>
    isNameTagName(tag.name) ? [{ bone, carrier: tag.parent, point: nameTagPoint(tag, bones[tag.parent]!), drop }] : [],
  );
}

function nameTagPoint({ origin, rotation }: Bone, parent: Bone): Vec3 {
  const pivot = subtract(add(scaled(origin, 2), NAME_TAG_LIFT), boneCentre(parent));
  return transformPoint(productOf(translationOf(pivot), rotationOf(rotation)), scaled(origin, -1));
}

export function seatsOf({ bones }: Pick<Model, 'bones'>): Attachment[] {
  return bones.flatMap(({ name }, bone) => (isSeatName(name) ? [{ bone, carrier: bone, point: ZERO, drop: 0 }] : []));
}

/** Writes where it is in model space, given a `JavaPoser`'s `world`. */
export function placeAttachment(out: Triple, { carrier, point, drop }: Attachment, world: readonly Affine[]): void {
  if (carrier === ON_ENTITY) setTriple(out, 0, point[1] * columnLength(world[0]!, 1), 0);
  else placePoint(out, world[carrier]!, point);
  out[0] = -out[0];
  out[1] -= drop;
  out[2] = -out[2];
}

/** In pixels. The box stands centred on the entity's feet, wherever the author put the cube. */
export function hitboxSize({ hitbox }: Pick<Model, 'hitbox'>): Vec3 {
  if (!hitbox) return DEFAULT_HITBOX;
  const size = hitbox.cube ? sizeOf(hitbox.cube) : ZERO;
  return perAxis((axis) => Math.abs(size[axis]));
}
