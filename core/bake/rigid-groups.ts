// Finds the bones that never move apart. Animations add up key by key, so what holds in each holds in any sum of them.
import { leavesRest } from '../animation/frames';
import { groupBy } from '../base/group';
import { type Affine, IDENTITY } from '../base/math/affine';
import { CHANNELS } from '../model/animation';
import type { Bone } from '../model/model';
import { isHeadName } from '../model/names';
import type { AnimationMotion, BoneFrames } from './bone-motion';

/** Some release hides these, or puts a hat on them. They stay apart on every release, so that an upgrade is safe. */
const KNOWN_NAME = /^(saddle|fish|hat|head\d*)$/i;

export function keptBy(keepBones: readonly string[]): (bone: Bone) => boolean {
  const kept = new Set(keepBones.map((name) => name.trim().toLowerCase()));
  return ({ name }) => kept.has(name.trim().toLowerCase());
}

/**
 * Indices of bones, each group's first being the one that moves it. `rest` is each bone's pose at rest. A bone that can
 * be turned or hidden by its name never joins the bones above it, and nor does one that `staysApart`.
 */
export function rigidGroups(
  bones: readonly Bone[],
  rest: readonly Affine[],
  animations: readonly AnimationMotion[],
  staysApart: (bone: Bone, index: number) => boolean,
): number[][] {
  const leaders: number[] = [];
  const leadersByMotion = new Map<string, number[]>();
  bones.forEach((bone, index) => {
    const motion = animations.map((frames) => frames.bones.get(index));
    const isApart = bone.parent < 0 || isHeadName(bone.name) || KNOWN_NAME.test(bone.name) || staysApart(bone, index);
    if (isApart || motion.some((frames) => frames?.live)) return void leaders.push(index);
    if (!motion.some(movesAtAll)) return void leaders.push(leaders[bone.parent]!);

    // Twins hang on one group, and have the same keys about the same axes. A pivot matters unless they only slide.
    const turns = motion.some((frames) => frames?.rotation ?? frames?.scale);
    const axes = (rest[bone.parent] ?? IDENTITY).filter((_, entry) => entry % 4 !== 3);
    const joint = [...axes, ...(turns ? [...rest[index]!, ...bone.rotation] : [])];
    // Whole ten-thousandths are far quicker to print than fractions.
    const key = [
      leaders[bone.parent],
      ...joint.map((value) => Math.round(1e4 * value)),
      ...motion.map(checksum),
    ].join();
    // Legs that step in turn have the same sums.
    const alike = leadersByMotion.get(key) ?? leadersByMotion.set(key, []).get(key)!;
    const twin = alike.find((other) => animations.every(({ bones: all }) => isSame(all.get(other), all.get(index))));
    if (twin === undefined) alike.push(index);
    leaders.push(twin ?? index);
  });
  return [...groupBy([...bones.keys()], (bone) => leaders[bone]).values()];
}

const movesAtAll = (frames: BoneFrames | undefined): boolean =>
  CHANNELS.some((channel) => leavesRest(frames?.[channel], channel));

const checksum = (frames: BoneFrames | undefined): number =>
  frames ? sumOf(frames.rotation) + sumOf(frames.position) + sumOf(frames.scale) : 0;

function sumOf(values: Float64Array | undefined): number {
  let sum = 0;
  for (let at = 0; values && at < values.length; at++) sum += values[at]!;
  return sum;
}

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
