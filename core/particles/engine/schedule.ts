import type { Expression } from '../../molang/scope';
import type { Emitter } from './emitter';
import type { Stage } from './even-chance';
import { fireEvents, fireMarks, THE_EMITTER } from './events';
import { SLACK, STEP_SECONDS } from './rules';

/** An emitter's lifetime and rate: when it is active, and how many particles it owes. */
export class Schedule {
  /** The file's own cap. */
  most = Infinity;
  /** `fired` and `waking` last until the next step begins. */
  private phase: 'fired' | 'waking' | 'active' | 'sleeping' | 'ended' = 'ended';
  private script: Expression | undefined;
  /** An event may ask for one particle in place of the effect's own rate. */
  private isSingle = false;
  private steps = 0;
  private activeSeconds = 0;
  private sleepLeft = 0;
  private hasBurst = false;
  private owed = 0;

  constructor(private readonly emitter: Emitter) {}

  get hasEnded(): boolean {
    return this.phase === 'ended';
  }

  fire(script: Expression | undefined, isSingle: boolean): void {
    if (this.hasEnded) this.owed = 0;
    this.phase = 'fired';
    this.script = script;
    this.isSingle = isSingle;
  }

  stop(): void {
    this.phase = 'ended';
  }

  /** Starts a loop if one is due, and sets the emitter's age. */
  beginStep(): void {
    if (this.phase === 'fired' || this.phase === 'waking') this.beginLoop(this.phase === 'fired');
    this.emitter.variables[this.emitter.running.emitterSlots.age] = this.steps * STEP_SECONDS;
  }

  /** How many particles to emit in this step, before any cap. */
  due(): number {
    if (this.phase !== 'active') return 0;
    if (this.isSingle) return 1;
    const { rate, lifetime } = this.emitter.running.effect.emitter;
    if (lifetime.kind === 'expression' && lifetime.activation.evaluate() === 0) {
      this.hasBurst = false;
      return 0;
    }
    if (rate.kind === 'steady') {
      this.owed += Math.max(0, rate.perSecond.evaluate()) * STEP_SECONDS;
      const whole = Math.floor(this.owed + SLACK);
      this.owed -= whole;
      return whole;
    }
    if (rate.kind === 'manual' || this.hasBurst) return 0;
    this.hasBurst = true;
    return Math.round(rate.count.evaluate());
  }

  endStep(): void {
    const { emitter } = this;
    const { lifetime, events } = emitter.running.effect.emitter;
    const age = ++this.steps * STEP_SECONDS;
    if (this.phase === 'sleeping' && (this.sleepLeft -= STEP_SECONDS) <= SLACK) this.phase = 'waking';
    if (this.phase !== 'active') return;

    fireMarks(events.timeline, this.steps === 1 ? -Infinity : age - STEP_SECONDS, age, emitter, THE_EMITTER);
    const isOver =
      lifetime.kind === 'expression' ? lifetime.expiration.evaluate() !== 0 : age >= this.activeSeconds - SLACK;
    if (!isOver && !this.isSingle) return;

    // An effect that an event has let go of plays once.
    const isLoose = emitter.generation > 0 && !emitter.mount.anchor;
    if (lifetime.kind === 'looping' && !isLoose) {
      this.sleepLeft = lifetime.sleep.evaluate();
      // The server sleeps for a step even when the file asks for no pause.
      const { rules, chance } = emitter.running.world;
      this.phase = this.sleepLeft > SLACK || (rules.runner === 'server' && !chance) ? 'sleeping' : 'waking';
    } else {
      this.phase = 'ended';
      fireEvents(events.expiration, emitter, THE_EMITTER);
    }
  }

  private beginLoop(isFired: boolean): void {
    const { running, variables } = this.emitter;
    const { creation, lifetime, rate, events } = running.effect.emitter;
    const isServer = running.world.rules.runner === 'server';
    this.phase = 'active';
    this.steps = 0;
    this.hasBurst = false;
    variables[running.emitterSlots.age] = 0;
    running.world.chance?.begin('loop');
    for (const slot of running.emitterSlots.randoms) variables[slot] = running.scope.random();

    if (isFired && !isServer) {
      this.evaluate('script', this.script);
      this.evaluate('creation', creation);
    }
    this.activeSeconds = lifetime.kind === 'expression' ? 0 : this.evaluate('lifetime', lifetime.active);
    variables[running.emitterSlots.lifetime] = this.activeSeconds;
    if (isServer) this.evaluate('creation', creation);
    if (isServer && isFired) this.evaluate('script', this.script);

    this.most = rate.kind === 'instant' ? Infinity : Math.round(this.evaluate('emitter', rate.most));
    if (isFired) fireEvents(events.creation, this.emitter, THE_EMITTER);
  }

  private evaluate(stage: Stage, expression: Expression | undefined): number {
    this.emitter.running.world.chance?.begin(stage);
    return expression?.evaluate() ?? 0;
  }
}
