// Follows the middle of one key's particles in one view.
import { type Affine, copy, identity } from '../../base/math/affine';
import { partOf } from '../../particles/effect/components';
import { EvenChance } from '../../particles/engine/even-chance';
import type { Anchor } from '../../particles/engine/mount';
import { carry, POSITION, WEIGHT } from '../../particles/engine/record';
import { BEDROCK_RULES } from '../../particles/engine/rules';
import type { PlayedEffect } from '../../particles/engine/running-effect';
import { type Cue, World } from '../../particles/engine/world';
import { PARTICLE_LIMITS } from '../../particles/limits';
import { PIXELS_PER_BLOCK } from '../../views/particles/key-bindings';
import type { ParticleSetup } from '../../views/particles/scene';

/** When a key fires. It is the same for every view, so that none of them is early or late. */
export interface Firing {
  tick: number;
  /** The animation's, in ticks. */
  duration: number;
  /** At its end the animation starts again, stands in its last frame, or stops. */
  then: 'loop' | 'hold' | 'once';
}

export type TracedSetup = Omit<ParticleSetup, 'timing'>;

/** What a tick costs besides its particles. */
export const WORK_PER_TICK = 100;
/** What starting a run costs, besides copying the effect's variables. */
const WORK_PER_RUN = 2000;
/** Of anchors times ticks. Past it, the model stands still for the rest of its animation. */
const MOST_PLACES = 500_000;
/** Chance in these cannot move a particle. */
const LOOKS = /^particle_(appearance|initial_spin)/;
const CHANCE = /random|die_roll/i;

const movesByChance = ({ reading }: PlayedEffect): boolean =>
  reading.expressions.some(({ path, source }) => !LOOKS.test(partOf(path)) && CHANCE.test(source));

/** One view's effects, played a key at a time, without the server's caps and with chance taken out. */
export class Tracer {
  /** In order of time. */
  readonly cues: readonly Cue[];
  /** All that it has done so far. */
  work = 0;
  private readonly chance = new EvenChance();
  private readonly world: World;
  /** Each anchor's place in each tick, so that the model is posed only once. */
  private readonly paths = new Map<Anchor, Affine[]>();
  private readonly origin: Anchor;
  /** The names of the effects whose Molang has chance in it. */
  private readonly chancy: ReadonlySet<string>;
  private readonly point = new Float64Array(3);

  /** The model moves for `posedTicks`. */
  constructor(setup: TracedSetup, posedTicks: number) {
    const { bindings, body = [1, 2, 1] } = setup;
    const { cues, origin } = bindings;
    this.cues = cues;
    this.origin = origin;
    this.chancy = new Set(setup.effects.filter(movesByChance).map(({ name }) => name));
    const { mostPerEffect, mostPerViewer } = BEDROCK_RULES;
    const rules = { ...setup.rules, mostPerEffect, mostPerViewer };
    const effects = setup.effects.map(({ name, reading }) => ({ name, reading }));
    this.world = new World({ rules, effects, cues, origin, body, chance: this.chance }, 0);
    for (const anchor of [origin, ...cues.map((cue) => cue.anchor)]) this.paths.set(anchor, []);
    for (let tick = 0; tick < Math.min(posedTicks, MOST_PLACES / this.paths.size); tick++) {
      setup.place?.(tick);
      for (const [{ matrix }, path] of this.paths) path.push(copy(identity(), matrix));
    }
  }

  /** Whether one run of a key can differ from the next. */
  hasChance({ effect, script }: Cue): boolean {
    return this.chancy.has(effect) || CHANCE.test(script);
  }

  /**
   * Plays one of `EvenChance`'s runs, for up to `ticks` from the key or until it has done `allowance` of work.
   * Gives x, y and z in pixels for each tick, or NaN while there is no particle.
   */
  trace(cue: Cue, firing: Firing, run: number, ticks: number, allowance: number): Float64Array {
    const { world } = this;
    const { duration, then } = firing;
    const middles = new Float64Array(3 * ticks).fill(NaN);
    const running = world.runningEffects.find(({ name }) => name === cue.effect);
    const followed = [cue.anchor, this.origin].map((anchor) => [anchor, this.paths.get(anchor)!] as const);
    this.work += WORK_PER_RUN + (running?.blankVariables.length ?? 0);
    const workLimit = this.work + allowance;
    this.chance.run = run;
    world.rewind();

    for (let since = 0; running && since < ticks && this.work < workLimit; since++) {
      const tick = then === 'loop' ? (firing.tick + since) % duration : firing.tick + since;
      for (const [{ matrix }, path] of followed) copy(matrix, path[tick] ?? path.at(-1)!);
      if (tick === duration && then === 'once') world.stopLooping([]);
      if (tick === firing.tick) world.fire(cue);
      world.step(since);
      this.work += WORK_PER_TICK + world.runningEffects.length + world.work;
      // The world does not count the tick in which it stops an effect.
      if (running.limitMet === 'workPerTick') this.work += PARTICLE_LIMITS.workPerTick;

      const [emitter] = running.emitters;
      if (!emitter || (emitter.count === 0 && emitter.schedule.hasEnded)) break;
      if (emitter.count === 0) continue;
      const { particles, count, weight, mount } = emitter;
      const point = this.point.fill(0);
      for (let at = 0; at < count * running.stride; at += running.stride) {
        for (let axis = 0; axis < 3; axis++) {
          point[axis]! += (particles[at + POSITION + axis]! * particles[at + WEIGHT]!) / weight;
        }
      }
      carry(mount.toModel, point, 0);
      for (let axis = 0; axis < 3; axis++) middles[3 * since + axis] = point[axis]! * PIXELS_PER_BLOCK;
    }
    return middles;
  }
}

export const workOf = (tracers: readonly Tracer[]): number => tracers.reduce((sum, { work }) => sum + work, 0);
