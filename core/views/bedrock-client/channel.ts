import type { Triple } from '../../animation/values';
import { lerp, round } from '../../base/math/scalar';
import { countUpTo } from '../../base/math/search';
import { multiplied, type Vec3 } from '../../base/math/vector';
import { BEDROCK_SIGNS, type Channel, restValue, TICKS_PER_SECOND } from '../../model/animation';

/** A lone number stands for all three axes. */
type Value = number | Vec3;
type Keyframe = Value | { pre?: Value; post?: Value };

/** One value for all time, or keyframes by their time in seconds. */
export type ChannelJson = Value | Record<string, Keyframe>;

/** Rounded, so that a time written as `tick / 20` is exactly on its tick. */
export const ticksOf = (seconds: number): number => round(seconds * TICKS_PER_SECOND, 6);

const isValue = (json: Keyframe | ChannelJson): json is Value => typeof json === 'number' || Array.isArray(json);

/** One channel of one bone in a Bedrock animation. */
export class ClientChannel {
  private readonly ticks: number[];
  private readonly pre: Vec3[];
  private readonly post: Vec3[];
  private readonly rest: number;

  constructor(
    json: ChannelJson,
    channel: Channel,
    private readonly target: Triple,
  ) {
    const inModelAxes = (value: Value): Vec3 =>
      multiplied(typeof value === 'number' ? [value, value, value] : value, BEDROCK_SIGNS[channel]);
    const keys = Object.entries<Keyframe>(isValue(json) ? { 0: json } : json)
      .map(([time, key]) => ({ tick: ticksOf(Number(time)), ...(isValue(key) ? { pre: key, post: key } : key) }))
      .sort((a, b) => a.tick - b.tick);
    this.ticks = keys.map(({ tick }) => tick);
    this.pre = keys.map(({ pre, post }) => inModelAxes(pre ?? post!));
    this.post = keys.map(({ pre, post }) => inModelAxes(post ?? pre!));
    this.rest = restValue(channel);
  }

  /** Adds its share of the way from rest to its value. Angles interpolate by value, not by the shortest way round. */
  add(tick: number, weight: number): void {
    const { ticks } = this;
    const next = countUpTo(ticks, tick);
    const from = next === 0 ? this.pre[0]! : this.post[next - 1]!;
    const between = next > 0 && next < ticks.length;
    const to = between ? this.pre[next]! : from;
    const share = between ? (tick - ticks[next - 1]!) / (ticks[next]! - ticks[next - 1]!) : 0;
    for (let axis = 0; axis < 3; axis++)
      this.target[axis]! += weight * (lerp(from[axis]!, to[axis]!, share) - this.rest);
  }
}
