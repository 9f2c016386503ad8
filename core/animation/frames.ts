import type { Vec3 } from '../base/math/vector';
import { type Animation, type Channel, restValue } from '../model/animation';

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
}

export const frameAt = (frames: Float64Array, tick: number): Vec3 => [
  frames[tick * 3]!,
  frames[tick * 3 + 1]!,
  frames[tick * 3 + 2]!,
];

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
