import { clamp } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/vector';
import type { Rules } from '../../particles/engine/rules';
import type { PlayedEffect } from '../../particles/engine/running-effect';
import { World } from '../../particles/engine/world';
import type { KeyBindings } from './key-bindings';
import type { Timing } from './timing';

/** All that one view needs to play a model's effects. */
export interface ParticleSetup {
  rules: Rules;
  effects: readonly PlayedEffect[];
  bindings: KeyBindings;
  timing: Timing;
  /** Moves the bindings' anchors to a time, in ticks. Absent when nothing moves. */
  place?: (time: number) => void;
  /** The entity's size, in blocks. */
  body?: Vec3;
}

/** What posing the model for a tick counts as, against the work of particles. */
const WORK_PER_TICK = 500;

/** One view's particles, at any time. Going back plays them again from the start, with the same random numbers. */
export class ParticleScene {
  readonly world: World;
  /** How far a viewer's particles have glided from the update before last to the last, from 0 to 1. */
  glide = 1;
  /** What the last `seek` took. */
  work = 0;
  private nextTick = 0;

  constructor(
    private readonly setup: ParticleSetup,
    seed = 0,
    private readonly reseedTicks = Infinity,
  ) {
    const { rules, effects, bindings, body = [1, 2, 1] } = setup;
    this.world = new World({ rules, effects, cues: bindings.cues, origin: bindings.origin, body }, seed);
  }

  /** Goes to a time, in ticks. With an `allowance` it stops once it has done that much work, and gives false. */
  seek(time: number, allowance = Infinity): boolean {
    const { world, setup } = this;
    const lastTick = Math.ceil(time);
    if (lastTick + 1 < this.nextTick) {
      world.rewind();
      this.nextTick = 0;
    }
    for (this.work = 0; this.nextTick <= lastTick; this.work += WORK_PER_TICK + world.work) {
      if (this.work > allowance) return false;
      this.play(this.nextTick++);
    }
    this.glide = clamp((time + 1 - world.updatedAt) / world.rules.ticksPerUpdate, 0, 1);
    setup.place?.(time);
    for (const { emitters } of world.runningEffects) for (const { mount } of emitters) mount.follow();
    return true;
  }

  private play(tick: number): void {
    const { world, setup } = this;
    const { cues, interrupts, spared, isPaused, isRemoved } = setup.timing(tick);
    if (isRemoved) return world.clear();
    if (tick % this.reseedTicks === 0) world.reseed();
    setup.place?.(tick);
    if (interrupts) world.stopLooping(spared);
    for (const cue of cues) world.fire(cue);
    if (!isPaused) world.step(tick);
  }
}
