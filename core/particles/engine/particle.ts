import { applyCurves } from './curves';
import type { Emitter } from './emitter';
import { fireEvents, fireMarks } from './events';
import { dress } from './look';
import { move } from './motion';
import { BEFORE, copyNumbers, GLIDING, LIFETIME, POSITION, ROTATION, SIZE, STEPS } from './record';
import { SLACK, STEP_SECONDS } from './rules';

/** Too much drag or bounce feeds on itself. A particle that is this many blocks away is lost. */
const FARTHEST = 1e6;

/** Takes one step of a particle whose own variables are in place. False once it has died. */
export function stepParticle(emitter: Emitter, at: number): boolean {
  const { particles: data, variables, running } = emitter;
  const { particle, curves } = running.effect;
  const steps = ++data[at + STEPS]!;
  const age = steps * STEP_SECONDS;
  const lifetime = data[at + LIFETIME]!;
  running.scope.allowance -= running.workPerParticle;
  if (lifetime > 0 && age > lifetime + SLACK) return false;

  running.world.chance?.begin('particle');
  variables[running.particleSlots.age] = age;
  variables[running.particleSlots.lifetime] = lifetime;
  applyCurves(curves, variables);
  for (const update of particle.updates) update.evaluate();
  if (particle.expiration && particle.expiration.evaluate() !== 0) return false;

  if (!running.sprites) copyNumbers(data, at + BEFORE, at, GLIDING);
  if (!move(emitter, at)) return false;
  for (let axis = 0; axis < 3; axis++) if (!(Math.abs(data[at + POSITION + axis]!) < FARTHEST)) return false;
  if (!Number.isFinite(data[at + ROTATION])) data[at + ROTATION] = 0;
  if (particle.events.timeline.length > 0) {
    fireMarks(particle.events.timeline, steps === 1 ? -Infinity : age - STEP_SECONDS, age, emitter, at);
  }
  if (!running.world.chance) dress(emitter, at);
  return true;
}

/** A newborn's first step. It glides out from where it was born, at the size that it then has. */
export function stepNewborn(emitter: Emitter, at: number): boolean {
  const { events, parametric } = emitter.running.effect.particle;
  fireEvents(events.creation, emitter, at);
  if (!stepParticle(emitter, at)) return false;
  // Parametric motion never had it where it was born, so then its position does not glide either.
  const first = parametric ? POSITION : SIZE;
  copyNumbers(emitter.particles, at + BEFORE + first, at + first, GLIDING - first);
  return true;
}
