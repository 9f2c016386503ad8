// Playing every animation in all three views takes longer than all the rest of a baked build. Baking is exact but for
// a few known things, so this finds the animations that have one, and only those are played.
import type { AnimationFrames } from '../animation/frames';
import { cubeRadii } from '../animation/reach';
import { Skeleton } from '../animation/skeleton';
import { type Affine, transformPoint } from '../base/math/affine';
import { distance, type Vec3 } from '../base/math/vector';
import { remembered } from '../base/remember';
import type { PreparedModel } from '../checks/check';
import type { Animation } from '../model/animation';
import { boundsOf, cornersOf, cubeCorners } from '../model/geometry';
import type { Bone, Model } from '../model/model';
import { atOrAbove } from '../model/tree';
import { createJavaPoser } from '../server/posing/poser';
import { distortedBones, distortsAt } from './distortion';
import { mayStray } from './nudge';
import { bonesThatMayOvershoot } from './overshoot';

/** In pixels: with what thinning the keys may add, the least that anyone notices. */
const HARMLESS = 0.05;

/** Says whether an animation of the source may still drift in the baked model. */
export function mayDrift(source: Model, { model, sampled, release }: PreparedModel): (animation: Animation) => boolean {
  const radii = sampled.length > 0 ? cubeRadii(model.bones) : [];

  function isMisdrawn(frames: AnimationFrames): boolean {
    const marks = distortedBones(model, frames).map((distorted, bone) => distorted && radii[bone]! > 0);
    if (!marks.includes(true)) return false;
    const { bones, kept, moved } = pruned(model, frames, atOrAbove(model, marks));
    const [java, wanted] = [createJavaPoser({ bones }, release), new Skeleton(bones)];
    const distorts = distortsAt(moved);
    for (let tick = 0; tick < frames.duration; tick++) {
      if (!distorts(tick)) continue;
      java.show(moved, tick);
      for (let at = 0; at < kept.length; at++) {
        wanted.place(at, java.values[at]);
        if (marks[kept[at]!] && areApart(java.pose[at]!, wanted.pose[at]!, model.bones[kept[at]!]!)) return true;
      }
    }
    return false;
  }

  function isHeldFlat(animation: Animation, { bones }: AnimationFrames): boolean {
    const isFlat = (factor: number): boolean => factor < 0.001;
    return (
      bonesThatMayOvershoot(source, animation).length > 0 &&
      [...bones.values()].some(({ scale }) => scale?.some(isFlat))
    );
  }

  const byIndex = new Map(sampled.map((frames) => [frames.animation.index, frames]));
  return (animation) => {
    const frames = byIndex.get(animation.index)!;
    if (frames.live || isMisdrawn(frames)) return true;
    if (!release.misreadsAngles) return false;
    return isHeldFlat(animation, frames) || mayStray(model.bones, radii, frames);
  };
}

/** The corners of the box round a bone's cubes, which cannot drift less than they do. */
const boxOf = remembered((bone: Bone): Vec3[] =>
  cornersOf(boundsOf(bone.cubes.flatMap((cube) => cubeCorners(cube, bone)).map((at) => ({ from: at, to: at })))),
);

function areApart(a: Affine, b: Affine, bone: Bone): boolean {
  let agree = 0;
  while (agree < 12 && Math.abs(a[agree]! - b[agree]!) < 1e-6) agree++;
  return agree < 12 && boxOf(bone).some((at) => distance(transformPoint(a, at), transformPoint(b, at)) > HARMLESS);
}

/** Only the marked bones, with their frames. `kept` has the index that each had. */
function pruned(
  model: Model,
  frames: AnimationFrames,
  marks: readonly boolean[],
): { bones: Bone[]; kept: number[]; moved: AnimationFrames } {
  const kept = marks.flatMap((marked, bone) => (marked ? bone : []));
  const places = new Map(kept.map((bone, at) => [bone, at]));
  const bones = kept.map((bone) => ({ ...model.bones[bone]!, parent: places.get(model.bones[bone]!.parent) ?? -1 }));
  const moved = [...frames.bones].flatMap(([bone, channels]) =>
    marks[bone] ? [[places.get(bone)!, channels] as const] : [],
  );
  return { bones, kept, moved: { ...frames, bones: new Map(moved) } };
}
