// Finds the bones that never move apart. Animations add up key by key, so what holds in each holds in any sum of them.
import { leavesRest } from '../animation/frames';
import { groupBy } from '../base/group';
import { type Affine, IDENTITY } from '../base/math/affine';
import { round } from '../base/math/scalar';
import { CHANNELS } from '../model/animation';
import type { Bone } from '../model/model';
import type { AnimationMotion, BoneFrames } from './bone-motion';

/**
 * Indices of bones, each group's first being the one that moves it. `rest` is each bone's pose at rest. A bone that
 * `movesByName` can be turned or hidden without any animation, so it never joins the bones above it.
 */
export function rigidGroups(
  bones: readonly Bone[],
  rest: readonly Affine[],
  animations: readonly AnimationMotion[],
  movesByName: (bone: Bone) => boolean,
): number[][] {
  const leaders: number[] = [];
  const leaderByMotion = new Map<string, number>();
  bones.forEach((bone, index) => {
    const motion = animations.map((frames) => frames.bones.get(index));
    if (bone.parent < 0 || movesByName(bone) || motion.some((frames) => frames?.live)) return void leaders.push(index);
    if (!motion.some(movesAtAll)) return void leaders.push(leaders[bone.parent]!);

    // Twins hang on one group, and have the same keys about the same axes. A pivot matters unless they only slide.
    const turns = motion.some((frames) => frames?.rotation ?? frames?.scale);
    const axes = (rest[bone.parent] ?? IDENTITY).filter((_, entry) => entry % 4 !== 3);
    const joint = [...axes, ...(turns ? [...rest[index]!, ...bone.rotation] : [])].map((value) => round(value));
    const key = [leaders[bone.parent], ...joint, ...motion.map(checksum)].join();
    const twin = leaderByMotion.get(key);
    const isTwin = twin !== undefined && animations.every(({ bones: all }) => isSame(all.get(twin), all.get(index)));
    if (!isTwin) leaderByMotion.set(key, index);
    leaders.push(isTwin ? twin : index);
  });
  return [...groupBy([...bones.keys()], (bone) => leaders[bone]).values()];
}

const movesAtAll = (frames: BoneFrames | undefined): boolean =>
  CHANNELS.some((channel) => leavesRest(frames?.[channel], channel));

const checksum = (frames: BoneFrames | undefined): number =>
  CHANNELS.reduce((sum, channel) => frames?.[channel]?.reduce((all, value) => all + value, sum) ?? sum, 0);

/** In an Override animation it matters whether a bone is keyed at all. */
function isSame(a: BoneFrames | undefined, b: BoneFrames | undefined): boolean {
  if (!a || !b) return a === b;
  return (
    a.unkeyed === b.unkeyed &&
    CHANNELS.every((channel) => {
      const [ours, theirs] = [a[channel], b[channel]];
      return ours && theirs ? ours.every((value, at) => value === theirs[at]) : ours === theirs;
    })
  );
}
