// How one bone moves, and how that is shared out among the bones that stand for it.
import type { AnimationFrames, ChannelFrames } from '../animation/frames';
import { type Axis, AXES, ONE, type Vec3 } from '../base/math/vector';
import { type Channel, CHANNELS, type Key } from '../model/animation';
import { scaledKeys } from './scaled-keys';

/** One bone in one animation. In an Override animation even an empty one counts: it puts the bone at rest. */
export interface BoneFrames extends ChannelFrames {
  /** Keys whose Molang is left to the game, in Blockbench's axes. Their frames show an entity that stands still. */
  live?: Partial<Record<Channel, readonly Key[]>>;
  /** Set where IK or a global rotation turns a bone that an Override animation does not key. */
  unkeyed?: true;
}

export interface AnimationMotion extends AnimationFrames {
  bones: Map<number, BoneFrames>;
}

/** A bone's frames in each of the model's animations. */
export type BoneMotion = readonly (BoneFrames | undefined)[];

/** Part of a motion: the channels that are given, each times its factors. It is keyed wherever the whole is. */
export function share(motion: BoneMotion, factors: Partial<Record<Channel, Vec3>>): BoneMotion {
  return motion.map((frames) => {
    if (!frames) return undefined;
    const part: BoneFrames = {};
    for (const channel of CHANNELS) {
      const [by, values, keys] = [factors[channel], frames[channel], frames.live?.[channel]];
      if (by && values) part[channel] = by === ONE ? values : values.map((value, i) => value * by[i % 3]!);
      if (by && keys) (part.live ??= {})[channel] = scaledKeys(keys, by);
    }
    return part;
  });
}

/** In degrees. */
export const NEGLIGIBLE_TURN = 0.005;

/** The axes about which any animation turns the bone. */
export function turnedAxes(motion: BoneMotion): Axis[] {
  const turns = ({ rotation, live }: BoneFrames, axis: Axis): boolean => {
    for (let i: number = axis; rotation && i < rotation.length; i += 3) {
      if (Math.abs(rotation[i]!) > NEGLIGIBLE_TURN) return true;
    }
    return live?.rotation?.some(({ pre, post }) => Boolean(pre[axis] || post?.[axis])) ?? false;
  };
  return AXES.filter((axis) => motion.some((frames) => frames && turns(frames, axis)));
}

export function scalesUnevenly(motion: BoneMotion): boolean {
  return motion.some(
    (frames) =>
      frames?.scale?.some((factor, i, all) => Math.abs(factor - all[i - (i % 3)]!) > 1e-3) ||
      frames?.live?.scale?.some(({ pre }) => new Set(pre).size > 1),
  );
}
