import type { Triple } from '../../animation/values';
import { lerp, round } from '../../base/math/scalar';
import { countUpTo } from '../../base/math/search';
import type { Vec3 } from '../../base/math/vector';
import { BEDROCK_SIGNS, type Channel, restValue, TICKS_PER_SECOND } from '../../model/animation';
import type { Expression } from '../../molang/scope';
import type { ClientMolang } from './molang';

/** Numbers or Molang. A lone one stands for all three axes. */
type Value = number | string | (number | string)[];
type Point = (number | Expression)[];
type Keyframe = Value | { pre?: Value; post?: Value };

/** One value for all time, or keyframes by their time in seconds. */
export type ChannelJson = Value | Record<string, Keyframe>;

/** Rounded, so that a time written as `tick / 20` is exactly on its tick. */
export const ticksOf = (seconds: number): number => round(seconds * TICKS_PER_SECOND, 6);

const isValue = (json: Keyframe | ChannelJson): json is Value => typeof json !== 'object' || Array.isArray(json);

/** One channel of one bone in a Bedrock animation. */
export class ClientChannel {
  private readonly ticks: number[];
  private readonly pre: Point[];
  private readonly post: Point[];
  private readonly signs: Vec3;
  private readonly rest: number;

  constructor(
    json: ChannelJson,
    private readonly channel: Channel,
    private readonly target: Triple,
    molang: ClientMolang,
  ) {
    const compile = (value: Value): Point =>
      (typeof value === 'object' ? value : [value, value, value]).map((axis) =>
        typeof axis === 'string' ? molang.compile(axis) : axis,
      );
    const keys = Object.entries<Keyframe>(isValue(json) ? { 0: json } : json)
      .map(([time, key]) => ({ tick: ticksOf(Number(time)), ...(isValue(key) ? { pre: key, post: key } : key) }))
      .sort((a, b) => a.tick - b.tick);
    this.ticks = keys.map(({ tick }) => tick);
    this.pre = keys.map(({ pre, post }) => compile(pre ?? post!));
    this.post = keys.map(({ pre, post }, key) => (post === undefined || post === pre ? this.pre[key]! : compile(post)));
    this.signs = BEDROCK_SIGNS[channel];
    this.rest = restValue(channel);
  }

  /**
   * Adds its share of the way from rest to its value. Angles interpolate by value, not by the shortest way round.
   * A scale multiplies what is there, except that the two sides of a cross-fade add up.
   */
  add(tick: number, weight: number, fading: boolean): void {
    const { ticks, target } = this;
    const next = countUpTo(ticks, tick);
    const from = next === 0 ? this.pre[0]! : this.post[next - 1]!;
    const between = next > 0 && next < ticks.length;
    const share = between ? (tick - ticks[next - 1]!) / (ticks[next]! - ticks[next - 1]!) : 0;
    for (let axis = 0; axis < 3; axis++) {
      const start = valueOf(from[axis]!);
      const value = share > 0 ? lerp(start, valueOf(this.pre[next]![axis]!), share) : start;
      const change = weight * (value * this.signs[axis]! - this.rest);
      target[axis]! += this.channel === 'scale' && !fading ? target[axis]! * change : change;
    }
  }
}

const valueOf = (axis: number | Expression): number => (typeof axis === 'number' ? axis : axis.evaluate());
