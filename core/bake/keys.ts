// Frames become linear keys on ticks: only as many as keep every cube corner and effect within the tolerance.
import { frameAt, leavesRest } from '../animation/frames';
import { cubeRadii, reachOf } from '../animation/reach';
import { thinTicks } from '../animation/thin';
import { RADIANS_PER_DEGREE, round } from '../base/math/scalar';
import { multiplied, perAxis, type Vec3, ZERO } from '../base/math/vector';
import { LIMITS } from '../files/limits';
import {
  type Animation,
  type Channel,
  CHANNELS,
  durationInTicks,
  type Key,
  keySigns,
  TICKS_PER_SECOND,
  type Track,
} from '../model/animation';
import { checkLimit } from '../model/check-limit';
import type { Bone } from '../model/model';
import { WRITTEN_FORMAT } from '../model/write';
import { locatorsOf, namedKeys } from '../server/effects/keys';
import type { AnimationMotion } from './bone-motion';
import { textsIn } from './live';
import type { BakingRules } from './rules';
import { scaledKeys } from './scaled-keys';

/** In pixels. The channels along any one line of bones share it. */
const TOLERANCE = 0.2;
/** What a bone without cubes is taken to carry, in pixels: a rider or a script's marker. */
const MARKER_RADIUS = 4;
/** The same for one that aims an effect. Particles fly far, and take an error in the angle with them. */
const EFFECT_RADIUS = 1024;
/** A server that misreads angles finds those of a flat bone only while it has some thickness. */
const THINNEST_SCALE = 0.0005;
/** Any one key makes an Override animation reset its bone. */
const AT_REST: Key = { time: 0, interpolation: 'linear', pre: ZERO };

const writtenSigns = (channel: Channel): Vec3 => keySigns({ formatMajor: WRITTEN_FORMAT.major }, channel);

export function keyedAnimations(
  bones: Bone[],
  animations: readonly AnimationMotion[],
  rules: BakingRules,
): Animation[] {
  const radii = cubeRadii(bones).map((radius) => Math.max(radius, MARKER_RADIUS));
  const locators = locatorsOf({ bones });
  const thinnest = rules.misreadsAngles ? THINNEST_SCALE : 0;
  let keyCount = 0;
  return animations.map((frames) => {
    const aiming = new Set(namedKeys(frames.animation).map(({ locator }) => locators.get(locator)?.bone));
    const withEffects = radii.map((radius, bone) => (aiming.has(bone) ? Math.max(radius, EFFECT_RADIUS) : radius));
    const tracks = tracksOf(bones, withEffects, frames, thinnest);
    for (const { keys } of tracks) for (const channel of CHANNELS) keyCount += keys[channel].length;
    checkLimit(keyCount, LIMITS.bakedKeys, 'keys after baking');
    return { ...frames.animation, length: lengthOf(frames), tracks };
  });
}

function lengthOf({ animation, duration }: AnimationMotion): number {
  if (duration === 0) return 0;
  if (duration === durationInTicks(animation)) return animation.length;
  // The server rounds up without any slack, and some whole ticks are a hair over in binary.
  const length = duration / TICKS_PER_SECOND;
  return durationInTicks({ length }) === duration ? length : round(length - 0.0001);
}

function tracksOf(
  bones: readonly Bone[],
  radii: readonly number[],
  frames: AnimationMotion,
  thinnest: number,
): Track[] {
  const moving = bones.map((_, bone) =>
    CHANNELS.filter((channel) => leavesRest(frames.bones.get(bone)?.[channel], channel)),
  );
  const reach = reachOf(bones, radii, [frames]);
  const shares = channelsOnLongestLine(
    bones,
    moving.map((channels) => channels.length),
  );

  const inheritedGrowth: number[] = [];
  return bones.flatMap((bone, index) => {
    const { radius, growth } = reach[index]!;
    const outer = inheritedGrowth[bone.parent] ?? 1;
    inheritedGrowth.push(outer * growth);
    const own = frames.bones.get(index);
    if (!own) return [];

    // Each of three axes may be out by this much at once.
    const pixels = TOLERANCE / shares[index]! / Math.sqrt(3) / outer;
    const tolerances = {
      position: pixels,
      rotation: pixels / (radius * growth) / RADIANS_PER_DEGREE,
      scale: pixels / radius,
    };
    const keys: Track['keys'] = { rotation: [], position: [], scale: [] };
    for (const channel of CHANNELS) {
      const live = own.live?.[channel];
      if (live && textsIn(live).length > 0) keys[channel] = scaledKeys(live, writtenSigns(channel));
      else if (moving[index]!.includes(channel))
        keys[channel] = keysOf(own[channel]!, channel, tolerances[channel], thinnest);
    }
    if (CHANNELS.every((channel) => keys[channel].length === 0)) {
      if (!frames.animation.override) return [];
      keys.rotation = [AT_REST];
    }
    return {
      uuid: bone.uuid,
      name: bone.name,
      target: 'bone',
      globalRotation: false,
      quaternionInterpolation: false,
      keys,
    };
  });
}

/** For each bone, the most channels on any line from the root to a leaf through it. */
function channelsOnLongestLine(bones: readonly Bone[], counts: readonly number[]): number[] {
  const fromRoot: number[] = [];
  bones.forEach(({ parent }, bone) => fromRoot.push((fromRoot[parent] ?? 0) + counts[bone]!));
  for (let bone = bones.length - 1; bone > 0; bone--) {
    const { parent } = bones[bone]!;
    fromRoot[parent] = Math.max(fromRoot[parent]!, fromRoot[bone]!);
  }
  return fromRoot;
}

function keysOf(frames: Float64Array, channel: Channel, tolerance: number, thinnest: number): Key[] {
  const signs = writtenSigns(channel);
  return thinTicks(frames, tolerance).map((tick) => {
    const value = multiplied(frameAt(frames, tick), signs);
    const pre = channel === 'scale' ? serverScale(value, thinnest) : perAxis((axis) => round(value[axis], 3));
    return { time: tick / TICKS_PER_SECOND, interpolation: 'linear', pre };
  });
}

function serverScale(scale: Vec3, thinnest: number): Vec3 {
  const vanishes = scale.every((factor) => Math.abs(factor) < thinnest);
  return perAxis((axis) => {
    const factor = round(scale[axis]);
    if (Math.abs(factor) < thinnest) return vanishes ? 0 : thinnest;
    // The server takes exactly −1 to mean no scale at all.
    return factor === -1 ? -1.0001 : factor;
  });
}
