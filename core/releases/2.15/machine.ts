import { seededRandom } from '../../base/math/random';
import type { Animation } from '../../model/animation';
import { quote } from '../../problems/wording';
import { REASONS } from '../../server/reasons';
import {
  type Answer,
  type Change,
  type EntityMotion,
  type MachineStatus,
  type PlayOptions,
  type Shown,
  SHRINKING_TICKS,
  type StateMachine,
} from '../../server/states';
import type { ServerSettings } from '../../settings/settings';
import { LayerStack, type RunningAnimation } from './layer-stack';
import { LongIdleTimer } from './long-idle';
import { type FoundAnimation, isAttackName, type Naming, stateLoops } from './names';
import { LAYERED_REASONS } from './reasons';
import { type LayeredState, type Situation, STATE_CHANGES } from './state-changes';

/** A state, whose animation is the base unless a custom one has taken over, and an action on top. */
export class LayeredMachine implements StateMachine {
  private readonly animations: Map<string, Animation>;
  private readonly states = new Map<string, Animation>();
  /** By lower-case name. The server sets the flags of all names that differ only in case. */
  private readonly flagsOf = new Map<string, string[]>();
  private readonly layers = new LayerStack();
  private readonly longIdle: LongIdleTimer;
  private state: LayeredState;
  private takeover?: RunningAnimation;
  private actionIsCustom = false;
  /** As last read. Requests come before the entity is read, so they go by the tick before. */
  private moves = false;
  private changes: Change[] = [];

  constructor(
    animations: readonly Animation[],
    private readonly naming: Naming,
    private readonly server: ServerSettings,
    seed: number,
  ) {
    this.animations = new Map(animations.map((animation) => [animation.name, animation]));
    for (const name of this.animations.keys()) {
      this.flagsOf.set(name.toLowerCase(), [...(this.flagsOf.get(name.toLowerCase()) ?? []), name]);
    }
    for (const [name, state] of naming.states) {
      if (this.animations.has(name)) this.states.set(state, this.animations.get(name)!);
    }
    this.longIdle = new LongIdleTimer(server, seededRandom(seed));
    this.state = this.states.has('spawn') ? 'spawn' : 'idle';
    this.showState();
  }

  status(): MachineStatus {
    const { base, action } = this.layers;
    const next = !base || base.loops || this.state === 'death' ? undefined : this.takeover ? this.state : 'idle';
    return {
      current: base?.animation.name,
      action: action?.animation.name,
      returnsTo: next && (this.states.get(next)?.name ?? next),
    };
  }

  has(name: string): boolean {
    return this.naming.find(this.animations, name) !== undefined;
  }

  play(name: string, options: PlayOptions): Answer {
    if (this.state === 'death') return REASONS.deathIsFinal;
    const found = this.naming.find(this.animations, name);
    if (!found) return REASONS.unknown(name, [...this.animations.keys()]);
    const { outcome, reason } = this.request(found, options);
    const foundAs = found.animation.name === name ? '' : `${LAYERED_REASONS.foundAs(name, found.animation.name)} `;
    return { outcome, reason: foundAs + reason };
  }

  stop(): Answer {
    if (this.state === 'death') return LAYERED_REASONS.stoppedWhileDying;
    this.layers.action = undefined;
    this.state = 'idle';
    this.showState();
    return LAYERED_REASONS.stopped(this.states.has('idle'));
  }

  update(motion?: EntityMotion): Shown {
    const { layers } = this;
    this.moves = motion?.movesSideways ?? false;
    this.endFinished();
    this.followEntity(motion);
    this.longIdle.count(this.state === 'idle' && !this.takeover && !layers.action && !motion?.isSteered);

    const shrunk = this.state === 'death' ? Math.max(0, layers.base!.overrun) / SHRINKING_TICKS : 0;
    const flags = [layers.base, layers.action].flatMap((running) =>
      running ? this.flagsOf.get(running.animation.name.toLowerCase())! : [],
    );
    return { ...layers.step(), flags: [...new Set(flags)], scale: 1 - shrunk, removed: shrunk >= 1 };
  }

  settle(): Change[] {
    return this.changes.splice(0);
  }

  private request({ animation, asked }: FoundAnimation, { blend, loop }: PlayOptions): Answer {
    if (asked === 'death') return this.states.has(asked) ? this.die() : LAYERED_REASONS.miscasedDeath(animation.name);
    if ((asked === 'idle' || asked === 'walk' || asked === 'spawn') && this.states.has(asked))
      return this.askFor(asked);
    if (isAttackName(asked)) {
      const custom = this.takeover ?? (this.actionIsCustom ? this.layers.action : undefined);
      return custom ? REASONS.swallowed(custom.animation.name) : this.layOnTop(animation, false, false);
    }
    return blend || asked === 'damaged' ? this.layOnTop(animation, loop, true) : this.takeOver(animation, loop);
  }

  private die(): Answer {
    this.layers.action = undefined;
    this.state = 'death';
    this.showState(this.server.deathBlendTicks);
    return LAYERED_REASONS.dying(this.server.deathBlendTicks);
  }

  private askFor(state: LayeredState): Answer {
    if (!this.takeover && state === this.state) return REASONS.alreadyCurrent(state);
    if (!this.takeover?.loops) return this.changeTo(state);
    this.state = state;
    this.showState();
    return LAYERED_REASONS.entered(state, 0);
  }

  private layOnTop(animation: Animation, loops: boolean, isCustom: boolean): Answer {
    const replaced = this.layers.action?.animation.name;
    this.layers.action = this.layers.start(animation, loops);
    this.actionIsCustom = isCustom;
    return LAYERED_REASONS.onTop(animation.name, loops, replaced);
  }

  private takeOver(animation: Animation, loops: boolean): Answer {
    const { layers } = this;
    const restarts = layers.base?.animation === animation;
    if (!stateLoops(this.state)) this.state = this.moves && this.states.has('walk') ? 'walk' : 'idle';
    layers.action = undefined;
    this.takeover = layers.start(animation, loops);
    layers.changeBase(this.takeover);
    return LAYERED_REASONS.takesOver(animation.name, loops, restarts);
  }

  /** With nothing to give way to, an action or a takeover holds its last frame. */
  private endFinished(): void {
    const { layers, takeover } = this;
    if (layers.action?.finished && layers.base) layers.action = undefined;
    const next = this.states.get(this.state);
    if (!takeover?.finished || !next) return;
    this.showState();
    this.changes.push({ request: `${quote(takeover.animation.name)} ends`, ...LAYERED_REASONS.entered(next.name, 0) });
  }

  private followEntity(motion: EntityMotion | undefined): void {
    const now: Situation = {
      movesSideways: this.moves,
      swims: motion?.swims ?? false,
      isSteered: motion?.isSteered ?? false,
      hasEntity: motion !== undefined,
      canRide: this.states.has('ride'),
      finished: !this.takeover && this.layers.base?.finished === true,
      hasAction: this.layers.action !== undefined,
      longIdleIsDue: this.longIdle.isDue,
    };
    const change = STATE_CHANGES[this.state].find(({ to, holds }) => this.states.has(to) && holds(now));
    if (change) this.changes.push({ request: change.cause, ...this.changeTo(change.to) });
  }

  /** Under a takeover the state changes all the same, and the base does not. */
  private changeTo(state: LayeredState): Answer {
    const ticks = state === 'spawn' || this.state === 'spawn' ? 0 : this.server.idleWalkBlendTicks;
    this.state = state;
    if (this.takeover) return LAYERED_REASONS.follows(state, this.takeover.animation.name);
    this.showState(ticks);
    return LAYERED_REASONS.entered(this.states.get(state)!.name, ticks);
  }

  /** Makes the state's animation the base, from its start. */
  private showState(fadeTicks = 0): void {
    const { layers, state } = this;
    const animation = this.states.get(state);
    this.takeover = undefined;
    layers.changeBase(animation && layers.start(animation, stateLoops(state)), fadeTicks, state === 'death');
  }
}
