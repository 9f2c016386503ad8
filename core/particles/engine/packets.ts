// On Java a particle is an item display that exists only in packets. A viewer sees what was last sent.
import type { Emitter } from './emitter';
import {
  BEFORE,
  carry,
  copyNumbers,
  DIRECTION,
  GLIDING,
  POSITION,
  ROTATION,
  SENT,
  turn,
  UNSEEN,
  VISIBLE,
} from './record';

/** One adds the entity, and one says what it shows. */
const PACKETS_TO_SPAWN = 2;
const LEAST_CHANGE = 1e-4;

const sending = new Float64Array(VISIBLE);

export function sendNewborn(emitter: Emitter, at: number): void {
  const { particles, running } = emitter;
  prepare(emitter, at);
  particles.set(sending, at + SENT);
  copyNumbers(particles, at + BEFORE, at + SENT, GLIDING);
  if (particles[at + UNSEEN] === 0) running.packets += PACKETS_TO_SPAWN;
}

/** A packet for each particle that has moved, and another for each whose look has changed. */
export function sendUpdates(emitter: Emitter): void {
  const { particles, count, running } = emitter;
  for (let at = 0; at < count * running.stride; at += running.stride) {
    if (particles[at + UNSEEN] === 1) continue;
    prepare(emitter, at);
    if (differs(particles, at, POSITION, ROTATION)) running.packets++;
    if (differs(particles, at, ROTATION, running.isAimed ? VISIBLE : DIRECTION)) running.packets++;
    copyNumbers(particles, at + BEFORE, at + SENT, GLIDING);
    particles.set(sending, at + SENT);
  }
}

function prepare({ particles, mount }: Emitter, at: number): void {
  for (let i = 0; i < VISIBLE; i++) sending[i] = particles[at + i]!;
  carry(mount.toModel, sending, POSITION);
  turn(mount.toModel, sending, DIRECTION);
}

function differs(particles: Float64Array, at: number, from: number, to: number): boolean {
  for (let i = from; i < to; i++) if (Math.abs(sending[i]! - particles[at + SENT + i]!) > LEAST_CHANGE) return true;
  return false;
}
