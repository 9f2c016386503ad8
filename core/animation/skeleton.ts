import { type Affine, copy, identity, IDENTITY, rotate, scale, translate } from '../base/math/affine';
import { subtract, type Vec3, ZERO } from '../base/math/vector';
import type { Bone } from '../model/model';
import { type BoneValues, resetValues, restValues } from './values';

export type SkeletonBone = Pick<Bone, 'parent' | 'origin' | 'rotation'>;

/** Bones that are posed by adding to their rest angles, as in Blockbench and on Bedrock. Parents come first. */
export class Skeleton {
  readonly values: readonly BoneValues[];
  /** From each bone's space to model space. */
  readonly pose: readonly Affine[];
  /** From the parent's pivot to each bone's. */
  private readonly offsets: readonly Vec3[];

  constructor(readonly bones: readonly SkeletonBone[]) {
    this.values = bones.map(restValues);
    this.pose = bones.map(identity);
    this.offsets = bones.map(({ parent, origin }) => subtract(origin, bones[parent]?.origin ?? ZERO));
    this.placeAll();
  }

  reset(): void {
    this.values.forEach(resetValues);
  }

  placeAll(): void {
    for (let bone = 0; bone < this.bones.length; bone++) this.place(bone);
  }

  /** Its parent must be in place. */
  place(bone: number, { position, rotation, scale: factors }: BoneValues = this.values[bone]!): void {
    const { parent, rotation: rest } = this.bones[bone]!;
    const offset = this.offsets[bone]!;
    const m = copy(this.pose[bone]!, parent < 0 ? IDENTITY : this.pose[parent]!);
    translate(m, offset[0] + position[0], offset[1] + position[1], offset[2] + position[2]);
    rotate(m, rest[0] + rotation[0], rest[1] + rotation[1], rest[2] + rotation[2]);
    scale(m, factors[0], factors[1], factors[2]);
  }
}
