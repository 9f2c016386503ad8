import { giveBirth } from './birth';
import { applyCurves } from './curves';
import { fireEvents, fireMarks, THE_EMITTER } from './events';
import { type Anchor, Mount } from './mount';
import { sendNewborn } from './packets';
import { stepNewborn, stepParticle } from './particle';
import { UNSEEN, WEIGHT } from './record';
import type { Signs } from './rules';
import type { RunningEffect } from './running-effect';
import { Schedule } from './schedule';

/** One playing of an effect, with its live particles. */
export class Emitter {
  /** The oldest first, each `running.stride` numbers long. */
  particles = new Float64Array(0);
  count = 0;
  /** How many particles they stand for. */
  weight = 0;
  /** This emitter's copy of the effect's Molang slots. */
  readonly variables: Float64Array<ArrayBuffer>;
  readonly mount: Mount;
  readonly schedule = new Schedule(this);
  signs: Signs;
  /** 0 for an emitter that a key started. */
  generation = 0;
  /** The key that started it, or started its first ancestor. */
  key?: object;
  /** The emitter's values of the variables that each particle has its own copy of. */
  private readonly kept: Float64Array;

  constructor(readonly running: RunningEffect) {
    const { space, inheritsVelocity } = running.effect.emitter;
    this.variables = running.blankVariables.slice();
    this.kept = new Float64Array(running.ownSlots.length);
    this.mount = new Mount(space, inheritsVelocity);
    this.signs = running.signs.offLocator;
  }

  /** Emitters are used again, so that playing allocates nothing once it has warmed up. */
  reset(anchor: Anchor | undefined, generation: number): void {
    this.count = this.weight = 0;
    this.generation = generation;
    this.variables.set(this.running.blankVariables);
    this.signs = anchor?.isLocator ? this.running.signs.onLocator : this.running.signs.offLocator;
    this.schedule.stop();
    this.mount.attach(anchor);
  }

  /** Starts it, or starts it again. Live particles and variables stay. */
  fire(script: string, isSingle = false): void {
    this.schedule.fire(this.running.scripts.get(script), isSingle);
  }

  step(): void {
    const { running, variables, kept, schedule } = this;
    const { ownSlots, effect } = running;
    running.scope.values = variables;
    running.scope.allowance -= running.workPerParticle;
    this.travel();
    schedule.beginStep();
    running.world.chance?.begin('emitter');
    applyCurves(effect.curves, variables);
    if (!schedule.hasEnded) effect.emitter.perUpdate?.evaluate();
    const due = schedule.due();

    // Each particle puts its own variables in the emitter's slots while it steps.
    for (let i = 0; i < ownSlots.length; i++) kept[i] = variables[ownSlots[i]!]!;
    this.stepParticles();
    this.emit(due);
    this.loadOwn(kept, 0);
    variables[running.particleSlots.age] = variables[running.particleSlots.lifetime] = 0;
    running.world.chance?.begin('lifetime');
    schedule.endStep();
  }

  private travel(): void {
    const { mount, running } = this;
    const before = mount.travelled;
    mount.step();
    if (mount.travelled === before || this.schedule.hasEnded) return;
    const { travel, repeatedTravel } = running.effect.emitter.events;
    fireMarks(travel, before === 0 ? -Infinity : before, mount.travelled, this, THE_EMITTER);
    for (const { at, events } of repeatedTravel) {
      if (Math.floor(mount.travelled / at) > Math.floor(before / at)) fireEvents(events, this, THE_EMITTER);
    }
  }

  private stepParticles(): void {
    const { particles, running } = this;
    const { stride, ownAt, scope } = running;
    let free = 0;
    for (let at = 0, end = this.count * stride; at < end && scope.allowance >= 0; at += stride) {
      this.loadOwn(particles, at + ownAt);
      if (stepParticle(this, at)) {
        if (running.writesOwn) this.saveOwn(at + ownAt);
        if (free !== at) particles.copyWithin(free, at, at + stride);
        free += stride;
      } else {
        fireEvents(running.effect.particle.events.expiration, this, at);
        this.count--;
        this.weight -= particles[at + WEIGHT]!;
        running.countDeath(particles[at + UNSEEN] === 0);
      }
    }
  }

  private emit(due: number): void {
    const { running } = this;
    const { stride, ownAt, scope } = running;
    const allowed = due > 0 ? running.allow(due, this) : 0;
    const weight = running.world.chance && !running.countsInShape ? allowed : 1;
    for (let born = 0; born < allowed && scope.allowance >= 0; born += weight) {
      const at = this.count * stride;
      if (at === this.particles.length) this.grow();
      this.particles.fill(0, at, at + stride);
      this.loadOwn(this.kept, 0);
      giveBirth(this, at);
      if (stepNewborn(this, at)) {
        this.saveOwn(at + ownAt);
        this.count++;
        this.weight += this.particles[at + WEIGHT] = weight;
        this.particles[at + UNSEEN] = running.countBirth() ? 0 : 1;
        if (running.sprites) sendNewborn(this, at);
      } else fireEvents(running.effect.particle.events.expiration, this, at);
    }
  }

  private grow(): void {
    const longer = new Float64Array(2 * this.particles.length + this.running.stride);
    longer.set(this.particles);
    this.particles = longer;
  }

  private loadOwn(from: Float64Array, at: number): void {
    const { ownSlots } = this.running;
    for (let i = 0; i < ownSlots.length; i++) this.variables[ownSlots[i]!] = from[at + i]!;
  }

  private saveOwn(at: number): void {
    const { ownSlots } = this.running;
    for (let i = 0; i < ownSlots.length; i++) this.particles[at + i] = this.variables[ownSlots[i]!]!;
  }
}
