import { type AnimationFrames, type ChannelFrames, leavesRest } from '../../animation/frames';
import { thinTicks } from '../../animation/thin';
import { round } from '../../base/math/scalar';
import { type Vec3, ZERO } from '../../base/math/vector';
import { BEDROCK_SIGNS, type Channel, CHANNELS, type LoopMode, TICKS_PER_SECOND } from '../../model/animation';
import type { Model } from '../../model/model';
import { animationId, bedrockBoneNames, flagNames } from './names';

const LOOP_VALUES: Record<LoopMode, boolean | string> = { loop: true, once: false, hold: 'hold_on_last_frame' };

/** With the rounding of what is written, this keeps every tick within 0.001. */
const TOLERANCE = 0.0009;

/** The server's frames as linear keys. `timelines` holds particle keys, by the name of the animation. */
export function animationsJson(
  model: Model,
  sampled: readonly AnimationFrames[],
  timelines: ReadonlyMap<string, object>,
): object {
  const boneNames = bedrockBoneNames(model);
  const byName = new Map(sampled.map((frames) => [frames.animation.name, frames]));
  const animations: Record<string, object> = {};
  for (const name of flagNames(model)) {
    const frames = byName.get(name);
    animations[animationId(model.id, name)] = {
      loop: LOOP_VALUES[frames?.animation.loop ?? 'loop'],
      animation_length: Math.max(1, frames?.duration ?? 0) / TICKS_PER_SECOND,
      bones: bonesJson(frames?.bones ?? [], boneNames),
      particle_effects: timelines.get(name),
    };
  }
  return { format_version: '1.8.0', animations };
}

// Making these anew for every channel is a twentieth of a model's conversion.
const timeKeys: string[] = [];

/** A tick as the key of a timeline. The decimal point keeps whole seconds from being sorted ahead of the rest. */
export function timeKey(tick: number): string {
  const seconds = tick / TICKS_PER_SECOND;
  return (timeKeys[tick] ??= Number.isInteger(seconds) ? `${seconds}.0` : `${seconds}`);
}

/** One empty `bones` makes the client refuse the whole file, so if nothing moves the root is keyed at rest, as by the server. */
function bonesJson(bones: Iterable<[number, ChannelFrames]>, boneNames: readonly string[]): object {
  const entries: [string, object][] = [];
  for (const [index, frames] of [...bones].sort(([a], [b]) => a - b)) {
    const moved = CHANNELS.filter((channel) => leavesRest(frames[channel], channel));
    const channels = moved.map((channel) => [channel, channelJson(frames[channel]!, channel)]);
    if (moved.length > 0) entries.push([boneNames[index]!, Object.fromEntries(channels)]);
  }
  return entries.length > 0 ? Object.fromEntries(entries) : { [boneNames[0]!]: { rotation: ZERO } };
}

function channelJson(frames: Float64Array, channel: Channel): object {
  const [x, y, z] = BEDROCK_SIGNS[channel];
  const valueAt = (tick: number): Vec3 => [
    round(frames[tick * 3]! * x),
    round(frames[tick * 3 + 1]! * y),
    round(frames[tick * 3 + 2]! * z),
  ];
  const ticks = thinTicks(frames, TOLERANCE);
  if (ticks.length === 1) return valueAt(0);
  const keys: Record<string, Vec3> = {};
  for (const tick of ticks) keys[timeKey(tick)] = valueAt(tick);
  return keys;
}
