import { type Animation, durationInTicks } from '../../model/animation';
import {
  type Answer,
  type Change,
  type EntityMotion,
  type MachineStatus,
  type PlayOptions,
  type Shown,
  SHRINKING_TICKS,
  type StateMachine,
  type StateRules,
} from '../../server/states';
import { type Playing, playingAt } from '../../server/trace';
import { SINGLE_LAYER_REASONS as REASONS } from './reasons';

const LOOPS = new Map(Object.entries({ spawn: false, idle: true, walk: true, attack: false, death: false }));

export const SINGLE_LAYER_STATES: StateRules = {
  loops: LOOPS,
  loopsOnJava: ({ name, loop }) => LOOPS.get(name) ?? loop === 'loop',
  layered: false,
  weightOf: () => 1,
  createMachine: (animations) => new SingleLayerMachine(animations),
};

const ATTACKS = new Set(['attack', 'attack_melee', 'attack_ranged']);

interface State {
  animation: Animation;
  custom: boolean;
  loops: boolean;
  /** The built-in state that a one-shot asks for when it ends. */
  returnsTo?: string;
}

/** One animation at a time, with a queue of one. */
class SingleLayerMachine implements StateMachine {
  private readonly animations: Map<string, Animation>;
  private current?: State;
  private queued?: State;
  private counter = 0;
  private entries = 0;
  /** The last frame that moved the bones. It outlasts its state while nothing else moves them. */
  private posed?: Playing;
  private stoppedOnBedrock = false;
  private lastLeft?: string;
  /** The state that the current one asks for in this tick. */
  private wish?: string;
  /** A state asks again in every tick. The log tells only once that what it asks for is missing. */
  private refusalReported = false;

  constructor(animations: readonly Animation[]) {
    this.animations = new Map(animations.map((animation) => [animation.name, animation]));
    this.current = this.builtIn('spawn') ?? this.builtIn('idle');
  }

  status(): MachineStatus {
    const { current, queued } = this;
    return { current: current?.animation.name, queued: queued?.animation.name, returnsTo: current?.returnsTo };
  }

  has(name: string): boolean {
    return this.animations.has(name);
  }

  play(name: string, { blend, loop }: PlayOptions): Answer {
    const { current } = this;
    if (this.isDying) return REASONS.deathIsFinal;
    if (current?.custom && ATTACKS.has(name.toLowerCase())) return REASONS.swallowed(current.animation.name);
    const state = this.builtIn(name.toLowerCase()) ?? this.custom(name, loop);
    if (!state) return REASONS.unknown(name, [...this.animations.keys()]);
    if (!blend) return this.enter(state);
    if (!current) return state.custom ? this.enter(state) : REASONS.neverStarts;
    const replaced = this.queued?.animation.name;
    this.queued = state;
    return REASONS.queued(replaced);
  }

  stop(): Answer {
    this.stoppedOnBedrock = this.isDying;
    if (this.isDying) return REASONS.stoppedWhileDying;
    const idle = this.builtIn('idle');
    if (idle) return this.enter(idle);
    this.leave();
    return REASONS.stoppedWithoutIdle;
  }

  update(motion?: EntityMotion): Shown {
    if (!this.current) return { lingering: this.posed, flags: [], scale: 1, removed: false };
    const { animation, loops, custom, returnsTo } = this.current;
    const finished = !loops && this.counter >= durationInTicks(animation);
    const shrunkTicks = finished && this.isDying ? this.counter - durationInTicks(animation) + 1 : 0;
    const base = playingAt(animation, this.counter++, loops, this.entries);
    if (finished) this.wish = returnsTo;
    else if (!custom) this.wish = wishOfLoop(animation.name, motion);
    if (base.advanced) this.posed = base;
    return {
      base,
      lingering: this.posed?.animation === animation ? undefined : this.posed,
      flags: this.stoppedOnBedrock ? [] : [animation.name],
      scale: 1 - shrunkTicks / SHRINKING_TICKS,
      removed: shrunkTicks > SHRINKING_TICKS,
    };
  }

  settle(): Change[] {
    const { current, queued, wish } = this;
    this.queued = this.wish = undefined;
    if (!current) return [];
    if (queued) return [{ request: REASONS.fromQueue(queued.animation.name), ...this.enter(queued) }];
    if (wish === undefined) return [];

    const wanted = this.builtIn(wish);
    if (!wanted && this.refusalReported) return [];
    const request = REASONS.wish(current.animation.name, wish, current.loops);
    this.refusalReported = true;
    return [{ request, ...(wanted ? this.enter(wanted) : REASONS.missingState(wish, current.loops)) }];
  }

  private get isDying(): boolean {
    return this.current?.animation.name === 'death';
  }

  private builtIn(name: string): State | undefined {
    const animation = LOOPS.has(name) ? this.animations.get(name) : undefined;
    const loops = LOOPS.get(name)!;
    return animation && { animation, custom: false, loops, returnsTo: loops || name === 'death' ? undefined : 'idle' };
  }

  private custom(name: string, loops: boolean): State | undefined {
    const animation = this.animations.get(name);
    return animation && { animation, custom: true, loops, returnsTo: loops ? undefined : (this.lastLeft ?? 'idle') };
  }

  private enter(state: State): Answer {
    const { name } = state.animation;
    const repeats = name === this.current?.animation.name;
    if (repeats && !state.custom) return REASONS.alreadyCurrent(name);
    this.leave();
    this.current = state;
    const dropped = this.isDying ? this.queued?.animation.name : undefined;
    if (this.isDying) this.queued = undefined;
    if (repeats) return REASONS.restarted(name);
    return this.isDying ? REASONS.dying(dropped) : REASONS.started(name, state.returnsTo);
  }

  private leave(): void {
    if (this.current && !this.current.custom) this.lastLeft = this.current.animation.name;
    this.current = undefined;
    this.counter = 0;
    this.refusalReported = false;
    this.entries++;
  }
}

/** Off the ground, `walk` asks for a jump state that is never registered, which comes to the same as not asking. */
function wishOfLoop(name: string, motion: EntityMotion | undefined): string | undefined {
  if (!motion) return undefined;
  if (name === 'idle' && motion.movesSideways) return 'walk';
  return name === 'walk' && motion.onGround && !motion.movesSideways ? 'idle' : undefined;
}
