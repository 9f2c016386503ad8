import { type BoneValues, resetValues } from '../../animation/values';
import { type Channel, CHANNELS } from '../../model/animation';
import type { Expression } from '../../molang/scope';
import type { TimelineJson } from '../../pack/particles/timeline';
import { type ChannelJson, ClientChannel, ticksOf } from './channel';
import type { ClientMolang } from './molang';

export interface AnimationJson {
  loop?: boolean | 'hold_on_last_frame';
  animation_length: number;
  override_previous_animation?: boolean;
  blend_weight?: number | string;
  bones?: Record<string, Partial<Record<Channel, ChannelJson>>>;
  particle_effects?: TimelineJson;
}

/** An animation of the bundle, bound to the bones of one entity. */
export class ClientAnimation {
  private readonly loop: AnimationJson['loop'];
  private readonly ticks: number;
  private readonly weight: number | Expression;
  /** The bones that it puts at rest first. */
  private readonly overridden: BoneValues[];
  private readonly channels: ClientChannel[];

  /** A track for a bone that `bones` lacks is ignored. */
  constructor(
    json: AnimationJson,
    bones: ReadonlyMap<string, BoneValues>,
    private readonly molang: ClientMolang,
  ) {
    const { blend_weight: weight = 1, bones: tracks = {} } = json;
    this.loop = json.loop;
    this.ticks = ticksOf(json.animation_length);
    this.weight = typeof weight === 'string' ? molang.compile(weight) : weight;
    this.overridden = json.override_previous_animation
      ? Object.keys(tracks).flatMap((name) => bones.get(name) ?? [])
      : [];
    this.channels = Object.entries(tracks).flatMap(([name, track]) =>
      CHANNELS.flatMap((channel) => {
        const [keys, values] = [track[channel], bones.get(name)];
        return keys !== undefined && values ? [new ClientChannel(keys, channel, values[channel], molang)] : [];
      }),
    );
  }

  /** Adds itself to the bones. `fade` is its share of a cross-fade. One that neither loops nor holds stops at its end. */
  add(ticksPlayed: number, fade?: number): void {
    if (!this.loop && ticksPlayed >= this.ticks) return;
    const tick = this.loop === true ? ticksPlayed % this.ticks : Math.min(ticksPlayed, this.ticks);
    this.molang.setAnimationTick(tick);
    const weight = (fade ?? 1) * (typeof this.weight === 'number' ? this.weight : this.weight.evaluate());
    for (const values of this.overridden) resetValues(values);
    for (const channel of this.channels) channel.add(tick, weight, fade !== undefined);
  }
}
