import { type Animation, durationInTicks } from '../../model/animation';
import { type AnimationLayers, type Fade, type Playing, playingAt } from '../../server/trace';

/** One start of an animation, with its counter. */
export class RunningAnimation {
  private counter = 0;

  constructor(
    readonly animation: Animation,
    readonly loops: boolean,
    private readonly entry: number,
  ) {}

  get finished(): boolean {
    return !this.loops && this.counter >= durationInTicks(this.animation);
  }

  /** How many ticks ago a one-shot finished. */
  get overrun(): number {
    return this.counter - durationInTicks(this.animation);
  }

  /** Gives this tick's frame, and goes on to the next. */
  step(): Playing {
    return playingAt(this.animation, this.counter++, this.loops, this.entry);
  }
}

/** The base, the action on top of it, and the fade into the base. It knows nothing of states. */
export class LayerStack {
  action?: RunningAnimation;
  private current?: RunningAnimation;
  private fade?: { from: RunningAnimation | NonNullable<Fade['freezes']>; ticks: number; elapsed: number };
  private entries = 0;

  get base(): RunningAnimation | undefined {
    return this.current;
  }

  start(animation: Animation, loops: boolean): RunningAnimation {
    return new RunningAnimation(animation, loops, this.entries++);
  }

  /** With no ticks it snaps, which cancels a running fade. `fromWholePose` freezes the action into the fade. */
  changeBase(next: RunningAnimation | undefined, ticks = 0, fromWholePose = false): void {
    const from = fromWholePose ? 'whole' : this.fade || !this.current ? 'base' : this.current;
    this.fade = ticks > 0 ? { from, ticks, elapsed: 0 } : undefined;
    this.current = next;
  }

  step(): Pick<AnimationLayers, 'base' | 'action' | 'fade'> {
    return { base: this.current?.step(), action: this.action?.step(), fade: this.stepFade() };
  }

  private stepFade(): Fade | undefined {
    const { fade } = this;
    if (!fade) return undefined;
    const share = Math.min(1, ++fade.elapsed / fade.ticks);
    const weight = share * share * (3 - 2 * share);
    if (share === 1) this.fade = undefined;
    if (typeof fade.from !== 'string') return { from: fade.from.step(), weight };
    return { freezes: fade.elapsed === 1 ? fade.from : undefined, weight };
  }
}
