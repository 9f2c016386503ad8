import type { BoneValues } from '../../animation/values';
import { type Channel, CHANNELS } from '../../model/animation';
import type { TimelineJson } from '../../pack/particles/timeline';
import { type ChannelJson, ClientChannel, ticksOf } from './channel';

export interface AnimationJson {
  loop?: boolean | 'hold_on_last_frame';
  animation_length: number;
  bones?: Record<string, Partial<Record<Channel, ChannelJson>>>;
  particle_effects?: TimelineJson;
}

/** An animation of the bundle, bound to the bones of one entity. */
export class ClientAnimation {
  private readonly loop: AnimationJson['loop'];
  private readonly ticks: number;
  private readonly channels: ClientChannel[];

  /** A track for a bone that `bones` lacks is ignored. */
  constructor(json: AnimationJson, bones: ReadonlyMap<string, BoneValues>) {
    this.loop = json.loop;
    this.ticks = ticksOf(json.animation_length);
    this.channels = Object.entries(json.bones ?? {}).flatMap(([name, track]) =>
      CHANNELS.flatMap((channel) => {
        const [keys, values] = [track[channel], bones.get(name)];
        return keys !== undefined && values ? [new ClientChannel(keys, channel, values[channel])] : [];
      }),
    );
  }

  /** Adds itself to the bones. One that neither loops nor holds stops applying at its end. */
  add(ticksPlayed: number, weight: number): void {
    if (!this.loop && ticksPlayed >= this.ticks) return;
    const tick = this.loop === true ? ticksPlayed % this.ticks : Math.min(ticksPlayed, this.ticks);
    for (const channel of this.channels) channel.add(tick, weight);
  }
}
