import type { Vec3 } from '../base/math/vector';
import { type Animation, type Channel, type Key, restValue } from '../model/animation';

/**
 * One channel, a frame for each tick: x, y, z, x, y, z…, in degrees or pixels and in Blockbench's axes.
 * It is absent when the channel has no keys.
 */
export type ChannelFrames = Partial<Record<Channel, Float64Array>>;

/** An animation as the server holds it: sampled once, then played by looking frames up. */
export interface AnimationFrames {
  animation: Animation;
  /** The number of frames. 0 is a still pose. */
  duration: number;
  /** By index into the model's bones. */
  bones: Map<number, ChannelFrames>;
  /** The position frames of null objects, by name. They drive IK. */
  goals: Map<string, Float64Array>;
  /**
   * The channels whose Molang the server runs each tick, by their frames in `bones` or `goals`, with the goals last.
   * Those frames only show the animation played once, alone, by an entity that stands still.
   */
  live?: ReadonlyMap<Float64Array, LiveChannel>;
}

export interface LiveChannel {
  channel: Channel;
  /** One for each time. */
  keys: readonly Key[];
  /** From `keySigns`. */
  signs: Vec3;
}

export const frameAt = (frames: Float64Array, tick: number): Vec3 => [
  frames[tick * 3]!,
  frames[tick * 3 + 1]!,
  frames[tick * 3 + 2]!,
];

/** Never writes −0. */
export function writeFrame(frames: Float64Array, tick: number, value: Vec3): void {
  for (let axis = 0; axis < 3; axis++) frames[tick * 3 + axis] = value[axis]! + 0;
}

/** Below this, a difference in degrees, pixels or scale is rounding. */
const NEGLIGIBLE = 1e-4;

export function leavesRest(frames: Float64Array | undefined, channel: Channel): boolean {
  const rest = restValue(channel);
  for (let at = 0; frames && at < frames.length; at++) if (Math.abs(frames[at]! - rest) > NEGLIGIBLE) return true;
  return false;
}

export function changesOverTime(frames: Float64Array | undefined): boolean {
  return frames?.some((value, index) => Math.abs(value - frames[index % 3]!) > NEGLIGIBLE) ?? false;
}
