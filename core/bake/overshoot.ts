// A smooth or Bézier curve that comes to rest at a scale of 0 swings a little past it, and so mirrors the bone for an
// instant. A server that misreads angles then turns the whole bone the wrong way, which is far worse than holding it flat.
import { BlockbenchPoser } from '../blockbench/poser';
import { tracksByBone } from '../blockbench/tracks';
import { type Animation, type Key, TICKS_PER_SECOND } from '../model/animation';
import type { Model } from '../model/model';
import type { BoneFrames } from './bone-motion';

export function holdOvershootsFlat(model: Model, animation: Animation, bones: ReadonlyMap<number, BoneFrames>): void {
  for (const bone of bonesThatMayOvershoot(model, animation)) {
    const scale = bones.get(bone)?.scale;
    for (let at = 0; scale && at < scale.length; at += 3) {
      if (scale[at]! * scale[at + 1]! * scale[at + 2]! >= 0) continue;
      for (let axis = at; axis < at + 3; axis++) scale[axis] = Math.max(0, scale[axis]!);
    }
  }
}

/** The name of the bone, of this one and those above it, whose scale overshoots at that tick. */
export function overshootAt(model: Model, animation: Animation, name: string | null, tick: number): string | undefined {
  const suspects = bonesThatMayOvershoot(model, animation);
  if (suspects.length === 0) return undefined;
  const poser = new BlockbenchPoser(model, animation);
  poser.sampleKeys(tick / TICKS_PER_SECOND);
  for (let bone = model.bones.findIndex((each) => each.name === name); bone > 0; bone = model.bones[bone]!.parent) {
    const [x, y, z] = poser.values[bone]!.scale;
    if (suspects.includes(bone) && x * y * z < 0) return model.bones[bone]!.name;
  }
  return undefined;
}

export const bonesThatMayOvershoot = (model: Model, animation: Animation): number[] =>
  [...tracksByBone(model, animation)].flatMap(([bone, { keys }]) => (mayOvershoot(keys.scale) ? bone : []));

/** Where no key asks for a negative scale, only a curve can give one. */
const mayOvershoot = (keys: readonly Key[]): boolean =>
  keys.length > 1 &&
  keys.some(({ interpolation }) => interpolation === 'catmullrom' || interpolation === 'bezier') &&
  keys.every(({ pre, post = [] }) => [...pre, ...post].every((value) => Number(value) >= 0));
