import { applyCurves } from './curves';
import type { Emitter } from './emitter';
import { carry, DIRECTION, LIFETIME, normalise, POSITION, ROTATION, SPIN, turn, VELOCITY } from './record';
import { evaluateInto, pickInShape, pickOnSphere } from './shapes';

/** Gives a blank particle its randoms, lifetime, place and speed. */
export function giveBirth(emitter: Emitter, at: number): void {
  const { particles: data, variables, running } = emitter;
  const { particle, curves } = running.effect;
  const slots = running.particleSlots;

  running.world.chance?.begin('birth');
  variables[slots.age] = 0;
  for (const slot of slots.randoms) variables[slot] = running.scope.random();
  applyCurves(curves, variables);
  data[at + LIFETIME] = variables[slots.lifetime] = particle.lifetime.evaluate();

  placeInShape(emitter, at);
  if ('evaluate' in particle.speed) {
    const speed = particle.speed.evaluate();
    for (let axis = 0; axis < 3; axis++) data[at + VELOCITY + axis] = data[at + DIRECTION + axis]! * speed;
  } else evaluateInto(data, at + VELOCITY, particle.speed, emitter.signs.velocity);
  data[at + ROTATION] = particle.rotation.evaluate();
  data[at + SPIN] = particle.spin.evaluate();

  const { toSpace, inherited } = emitter.mount;
  carry(toSpace, data, at + POSITION);
  turn(toSpace, data, at + DIRECTION);
  turn(toSpace, data, at + VELOCITY);
  for (let axis = 0; axis < 3; axis++) data[at + VELOCITY + axis]! += inherited[axis]!;
}

/** Writes its position and direction, measured from the emitter. */
function placeInShape({ particles: data, running, signs }: Emitter, at: number): void {
  const { shape } = running.effect.emitter;
  const { direction } = shape;
  const { random } = running.scope;
  const { body, chance } = running.world;

  evaluateInto(data, at + POSITION, shape.offset, signs.offset);
  if (shape.kind === 'entity_aabb') data[at + POSITION + 1]! += body[1] / 2;
  if (!chance) pickInShape(data, at + DIRECTION, shape, body, signs.offset, random);
  for (let axis = 0; axis < 3; axis++) {
    const outwards = data[at + DIRECTION + axis]!;
    data[at + POSITION + axis]! += outwards;
    data[at + DIRECTION + axis] = direction === 'inwards' ? -outwards : outwards;
  }

  const isGiven = typeof direction !== 'string';
  if (isGiven) evaluateInto(data, at + DIRECTION, direction, signs.velocity);
  if (!normalise(data, at + DIRECTION) && !isGiven && !chance) pickOnSphere(data, at + DIRECTION, random);
}
