import { seededRandom } from '../../base/math/random';
import type { Vec3 } from '../../base/math/vector';
import { childEffectsOf } from '../effect/events';
import { PARTICLE_LIMITS } from '../limits';
import type { Emitter } from './emitter';
import type { EvenChance } from './even-chance';
import type { Anchor } from './mount';
import { sendUpdates } from './packets';
import type { Rules } from './rules';
import { RunningEffect, type PlayedEffect } from './running-effect';

/** A particle key, ready to fire. */
export interface Cue {
  effect: string;
  script: string;
  anchor: Anchor;
  /** False leaves the emitter where the key fired. */
  isBound: boolean;
}

export interface WorldSetup {
  rules: Rules;
  effects: readonly PlayedEffect[];
  cues: readonly Cue[];
  /** Where an effect that fills the entity's box stands, and that box's size in blocks. */
  origin: Anchor;
  body: Vec3;
  /**
   * Given this, the world only finds where particles go on average. One particle, at the middle of its shape, stands for
   * all that an emitter makes in a tick. Nothing is drawn, no event starts an effect, and every runner keeps one time.
   */
  chance?: EvenChance;
}

/** The effects of one model, as one viewer has them. Positions are in model space, in blocks. */
export class World {
  readonly rules: Rules;
  readonly body: Vec3;
  readonly chance: EvenChance | undefined;
  readonly runningEffects: readonly RunningEffect[];
  readonly byIdentifier: ReadonlyMap<string, RunningEffect>;
  alive = 0;
  seen = 0;
  childEmitters = 0;
  /** The tick in which the viewer last learned where the particles are. */
  updatedAt = 0;
  /** The Molang operations and the like that the last step took. */
  work = 0;
  private readonly origin: Anchor;
  private readonly byName: ReadonlyMap<string, RunningEffect>;
  private readonly started = new Map<Cue, Emitter>();
  private readonly dueEmitters: Uint32Array;

  constructor(
    { rules, effects, cues, origin, body, chance }: WorldSetup,
    private readonly seed: number,
  ) {
    this.rules = rules;
    this.body = body;
    this.chance = chance;
    this.origin = origin;
    const children = effects.flatMap(({ reading }) => childEffectsOf(reading.effect));
    this.runningEffects = effects.map((played) => {
      const fromKeys = cues.filter(({ effect }) => effect === played.name);
      const fromEvents = children.filter(({ identifier }) => identifier === played.reading.effect.identifier);
      return new RunningEffect(
        this,
        played,
        [...fromKeys, ...fromEvents].map(({ script }) => script),
      );
    });
    this.byName = new Map(this.runningEffects.map((running) => [running.name, running]));
    this.byIdentifier = new Map(this.runningEffects.map((running) => [running.effect.identifier, running]));
    this.dueEmitters = new Uint32Array(effects.length);
    this.rewind();
  }

  /** Back to how it began, random numbers included. */
  rewind(): void {
    this.clear();
    this.reseed();
    for (const running of this.runningEffects) running.capMet = running.limitMet = undefined;
  }

  /** The random numbers start again from their first. */
  reseed(): void {
    this.runningEffects.forEach(({ scope }, index) => {
      scope.random = this.chance?.random ?? seededRandom(this.seed * PARTICLE_LIMITS.effects + index);
    });
  }

  /** Removes every emitter and particle at once. */
  clear(): void {
    if (this.started.size > 0) this.started.clear();
    for (const running of this.runningEffects) {
      running.sweep(true);
      running.recentPackets.fill(0);
    }
  }

  fire(cue: Cue): void {
    const running = this.byName.get(cue.effect);
    if (!running || running.limitMet === 'workPerTick') return;
    const anchor = running.effect.emitter.shape.kind === 'entity_aabb' ? this.origin : cue.anchor;
    const emitter = this.started.get(cue) ?? running.addEmitter(anchor, 0);
    if (!emitter) return;
    this.started.set(cue, emitter);
    emitter.key = cue;
    emitter.mount.attach(anchor);
    if (!cue.isBound) emitter.mount.anchor = undefined;
    emitter.fire(cue.script);
  }

  /** Emitters that would run for ever stop spawning, but for those of the `spared` keys. Particles live out their lives. */
  stopLooping(spared: readonly object[]): void {
    for (const { effect, emitters } of this.runningEffects) {
      if (effect.emitter.lifetime.kind === 'once') continue;
      for (const { schedule, key } of emitters) if (!spared.includes(key!)) schedule.stop();
    }
  }

  step(tick: number): void {
    const { runningEffects, dueEmitters, rules } = this;
    const updates = tick % rules.ticksPerUpdate === 0;
    if (updates) this.updatedAt = tick;
    // An emitter that an event starts takes its first step in the next tick.
    for (let i = 0; i < runningEffects.length; i++) dueEmitters[i] = runningEffects[i]!.emitters.length;

    this.work = 0;
    for (let i = 0; i < runningEffects.length; i++) {
      const running = runningEffects[i]!;
      this.stepEffect(running, dueEmitters[i]!);
      if (updates && running.sprites) for (const emitter of running.emitters) sendUpdates(emitter);
      running.recentPackets[tick % running.recentPackets.length] = running.packets;
      running.packets = 0;
    }
  }

  /** An effect that takes more than is left of the tick's work is stopped for good. */
  private stepEffect(running: RunningEffect, emitters: number): void {
    const { scope } = running;
    const allowance = PARTICLE_LIMITS.workPerTick - this.work;
    scope.allowance = running.limitMet === 'workPerTick' ? -1 : allowance;
    for (let i = 0; i < emitters && scope.allowance >= 0; i++) running.emitters[i]!.step();
    if (scope.allowance < 0) running.limitMet = 'workPerTick';
    else this.work += allowance - scope.allowance;
    running.sweep(scope.allowance < 0);
  }
}
