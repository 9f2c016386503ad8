import type { AnimationFrames, ChannelFrames } from '../../animation/frames';
import { type Animation, CHANNELS } from '../../model/animation';
import type { EntityFrames } from '../../server/sampling';
import type { Playing, Trace } from '../../server/trace';
import { type CurveInto, KeyMolang } from './key-molang';

/** Going back replays no more ticks than this. */
const TICKS_BETWEEN_SAVES = 64;

/** An entity has its own copy of each live channel, and works a frame out afresh in the tick that shows it. */
export class LiveFrames implements EntityFrames {
  readonly frames: ReadonlyMap<Animation, AnimationFrames>;
  private readonly molang: KeyMolang;
  private readonly live = new Map<Animation, { bones: CurveInto[]; goals: CurveInto[] }>();
  /** Each brings back the variables from before a tick that is a multiple of `TICKS_BETWEEN_SAVES`. */
  private readonly saves: (() => void)[] = [];
  private tick = -1;

  constructor(
    sampled: ReadonlyMap<Animation, AnimationFrames>,
    private readonly trace: Trace,
    seed: number,
  ) {
    this.molang = new KeyMolang(seed);
    this.frames = new Map([...sampled].map(([animation, each]) => [animation, each.live ? this.own(each) : each]));
  }

  seek(tick: number): void {
    if (tick === this.tick || this.live.size === 0) return;
    if (this.molang.keepsState) this.playUpTo(tick);
    else this.play(tick);
    this.tick = tick;
  }

  private playUpTo(tick: number): void {
    const save = Math.min(Math.floor(tick / TICKS_BETWEEN_SAVES), this.saves.length - 1);
    let next = this.tick + 1;
    if (tick < next || save * TICKS_BETWEEN_SAVES > next) {
      this.saves[save]!();
      next = save * TICKS_BETWEEN_SAVES;
    }
    for (; next <= tick; next++) {
      if (next === this.saves.length * TICKS_BETWEEN_SAVES) this.saves.push(this.molang.save());
      this.play(next);
    }
  }

  /** The order decides what each layer finds in the variables. */
  private play(tick: number): void {
    const shown = this.trace.at(tick);
    const { base, fade, action } = shown;
    this.molang.beginTick(shown.lifeTicks, shown);
    this.playLayer(base, 'bones');
    this.playLayer(fade?.from, 'bones');
    this.playLayer(action, 'bones');
    this.playLayer(base, 'goals');
    this.playLayer(fade?.from, 'goals');
    this.playLayer(action, 'goals');
  }

  private playLayer(playing: Playing | undefined, part: 'bones' | 'goals'): void {
    const live = playing && this.live.get(playing.animation);
    if (live) this.molang.play(live[part], playing.frame);
  }

  private own({ animation, duration, bones, goals, live }: AnimationFrames): AnimationFrames {
    const curves = { bones: [] as CurveInto[], goals: [] as CurveInto[] };
    this.live.set(animation, curves);
    const copyInto = (list: CurveInto[], shared: Float64Array): Float64Array => {
      const keyed = live!.get(shared);
      if (keyed) list.push({ curve: this.molang.curveOf(keyed, animation), frames: shared.slice() });
      return keyed ? list.at(-1)!.frames : shared;
    };
    const copyBone = (shared: ChannelFrames): ChannelFrames => {
      const channels = { ...shared };
      for (const channel of CHANNELS) channels[channel] &&= copyInto(curves.bones, channels[channel]);
      return channels;
    };
    return {
      animation,
      duration,
      bones: new Map([...bones].map(([bone, channels]) => [bone, copyBone(channels)])),
      goals: new Map([...goals].map(([name, frames]) => [name, copyInto(curves.goals, frames)])),
    };
  }
}
