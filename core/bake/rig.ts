// The baked model's bones, as they are added.
import { seededRandom } from '../base/math/random';
import { type Vec3, ZERO } from '../base/math/vector';
import { LIMITS } from '../files/limits';
import { checkLimit } from '../model/check-limit';
import { type Bone, emptyBone, type Model } from '../model/model';
import { clean, nameDispenser, ROOT_BONE } from '../model/names';
import type { AnimationMotion, BoneMotion } from './bone-motion';

/** A bone's place in the tree, and how it moves. */
export interface Joint {
  parent: number;
  origin: Vec3;
  rotation?: Vec3;
  motion?: BoneMotion;
}

export class Rig {
  readonly bones: Bone[] = [emptyBone({ name: ROOT_BONE, uuid: '', parent: -1, origin: ZERO, fileOrder: -1 })];
  /** The baked frames, by index into `bones`. */
  readonly animations: AnimationMotion[];
  /** By a baked bone's uuid, the source bone that it moves with. */
  readonly sources = new Map<string, number>();
  /** The bones round a head that together are no motion at all. */
  readonly gazeBones = new Set<number>();

  private readonly freeName: (wanted: string) => string;
  /** For each cleaned name, the source bone that keeps it. */
  private readonly nameOwners: Map<string, Bone>;
  private readonly uuids = new Set(['', 'effects']);
  private readonly random = seededRandom(1);

  constructor(source: Model, motion: readonly AnimationMotion[]) {
    this.animations = motion.map((frames) => ({ ...frames, bones: new Map() }));
    this.nameOwners = new Map(source.bones.toReversed().map((bone) => [clean(bone.name), bone]));
    this.freeName = nameDispenser(this.nameOwners.keys());
  }

  /** Adds a bone under the author's name, which is numbered only if it clashes with an earlier one. */
  addNamed(like: Bone, joint: Joint): number {
    const cleaned = clean(like.name);
    const number = this.nameOwners.get(cleaned) === like ? '' : this.freeName(cleaned).slice(cleaned.length);
    return this.add(like.name + number, like.uuid, joint);
  }

  /** Adds a bone of our own, named after the author's, less any prefix that means something to the server. */
  addHelper(like: Bone, role: string, joint: Joint): number {
    const stem = like.parent < 0 ? 'model' : clean(like.name).replace(/^(h_|b_|m_|tag_)+/, '');
    const name = `${stem}_${role}`;
    return this.add(this.freeName(/^(h|b|m|tag)_/.test(name) ? `bone_${name}` : name), '', joint);
  }

  /** Adds a bone of our own whose cubes the server does not show. */
  addHidden(role: string, joint: Joint): number {
    return this.add(this.freeName(`b_${role}`), '', joint);
  }

  motionOf(bone: number): BoneMotion {
    return this.animations.map(({ bones }) => bones.get(bone));
  }

  /** Notes that a baked bone moves exactly as one of the source's does. */
  follows(bone: number, source: number): void {
    this.sources.set(this.bones[bone]!.uuid, source);
  }

  /** The uuid, unless it is taken; then a new one, the same on every run. */
  claim(uuid: string): string {
    while (this.uuids.has(uuid)) {
      uuid = 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => Math.floor(this.random() * 16).toString(16));
    }
    this.uuids.add(uuid);
    return uuid;
  }

  private add(name: string, uuid: string, { parent, origin, rotation = ZERO, motion = [] }: Joint): number {
    const index = this.bones.length;
    checkLimit(index, LIMITS.bones, 'groups after baking');
    this.bones.push({ ...emptyBone({ name, uuid: this.claim(uuid), parent, origin, fileOrder: index }), rotation });
    motion.forEach((frames, animation) => frames && this.animations[animation]!.bones.set(index, frames));
    return index;
  }
}
