import type { Collision, ParticleParts } from '../effect/effect';
import type { Emitter } from './emitter';
import { fireEvents } from './events';
import { BEFORE, carry, DIRECTION, lengthAt, normalise, POSITION, ROTATION, SPIN, VELOCITY } from './record';
import { SLACK, STEP_SECONDS, WORLD_AXES } from './rules';
import { evaluateInto } from './shapes';

type Parts = Required<ParticleParts>;

/** Moves a particle by one step. False when something that it met has ended it. */
export function move(emitter: Emitter, at: number): boolean {
  const { dynamic, parametric, collision, killPlane, expiresInAir, expiresInGround } = emitter.running.effect.particle;
  if (dynamic) accelerate(emitter, at, dynamic);
  if (parametric) follow(emitter, at, parametric);
  if (collision && collision.enabled.evaluate() !== 0 && collide(emitter, at, collision)) return false;
  if (killPlane && crosses(emitter, at, killPlane)) return false;
  if (!expiresInAir && !expiresInGround) return true;
  return !(heightOf(emitter, at + POSITION) < 0 ? expiresInGround : expiresInAir);
}

function accelerate({ particles: data, signs }: Emitter, at: number, dynamic: Parts['dynamic']): void {
  const drag = dynamic.drag.evaluate();
  for (let axis = 0; axis < 3; axis++) {
    const push = dynamic.acceleration[axis]!.evaluate() * signs.acceleration[axis]!;
    data[at + VELOCITY + axis]! += (push - drag * data[at + VELOCITY + axis]!) * STEP_SECONDS;
    data[at + POSITION + axis]! += data[at + VELOCITY + axis]! * STEP_SECONDS;
  }
  const twist = dynamic.spinAcceleration.evaluate() - dynamic.spinDrag.evaluate() * data[at + SPIN]!;
  data[at + SPIN]! += twist * STEP_SECONDS;
  data[at + ROTATION]! += data[at + SPIN]! * STEP_SECONDS;
}

function follow({ particles: data, signs, mount }: Emitter, at: number, parametric: Parts['parametric']): void {
  const { position, direction, rotation } = parametric;
  // The game places particles in this way only for an emitter that is local, or that no entity carries.
  if (position && (mount.space !== 'world' || !mount.anchor)) {
    evaluateInto(data, at + POSITION, position, signs.offset);
    carry(mount.toSpace, data, at + POSITION);
  }
  if (direction) {
    evaluateInto(data, at + DIRECTION, direction, signs.offset);
    normalise(data, at + DIRECTION);
  }
  if (rotation) data[at + ROTATION] = rotation.evaluate();
}

function heightOf({ particles: data, mount: { toModel: m } }: Emitter, at: number): number {
  return m[4] * data[at]! + m[5] * data[at + 1]! + m[6] * data[at + 2]! + m[7];
}

/** With the ground, which is the model's y = 0, from above. True when that ends the particle. */
function collide(emitter: Emitter, at: number, collision: Collision): boolean {
  const depth = collision.radius - heightOf(emitter, at + POSITION);
  if (depth <= 0 || heightOf(emitter, at + BEFORE + POSITION) < -SLACK) return false;

  // The second row of a rotation is the way up, seen from inside it.
  const m = emitter.mount.toModel;
  const data = emitter.particles;
  const speed = lengthAt(data, at + VELOCITY);
  const rising = m[4] * data[at + VELOCITY]! + m[5] * data[at + VELOCITY + 1]! + m[6] * data[at + VELOCITY + 2]!;
  for (let axis = 0; axis < 3; axis++) data[at + POSITION + axis]! += depth * m[4 + axis]!;
  if (rising > 0) return false;

  const sliding = Math.sqrt(Math.max(0, speed * speed - rising * rising));
  const kept = sliding > 0 ? Math.max(0, 1 - (collision.drag * STEP_SECONDS) / sliding) : 0;
  for (let axis = 0; axis < 3; axis++) {
    const vertical = rising * m[4 + axis]!;
    data[at + VELOCITY + axis] = (data[at + VELOCITY + axis]! - vertical) * kept - vertical * collision.restitution;
  }
  emitter.running.scope.allowance -= collision.events.length;
  for (const { at: leastSpeed, events } of collision.events) if (speed >= leastSpeed) fireEvents(events, emitter, at);
  return collision.expires;
}

const plane = new Float64Array(4);
const point = new Float64Array(3);

function crosses(emitter: Emitter, at: number, equation: Parts['killPlane']): boolean {
  for (let i = 0; i < 4; i++) plane[i] = equation[i]!.evaluate() * (i < 3 ? WORLD_AXES[i]! : 1);
  const before = sideOf(emitter, at + BEFORE + POSITION);
  return before !== 0 && before !== sideOf(emitter, at + POSITION);
}

function sideOf({ particles, mount }: Emitter, at: number): number {
  for (let axis = 0; axis < 3; axis++) point[axis] = particles[at + axis]!;
  carry(mount.toModel, point, 0);
  let sum = plane[3]!;
  for (let axis = 0; axis < 3; axis++) sum += plane[axis]! * (point[axis]! - mount.place[4 * axis + 3]!);
  return Math.sign(sum);
}
