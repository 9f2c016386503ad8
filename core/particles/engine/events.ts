import type { ChildEffect, EventNode, EventTrigger } from '../effect/effect';
import { PARTICLE_LIMITS } from '../limits';
import type { Emitter } from './emitter';
import { carry, POSITION, turn, VELOCITY } from './record';
import { SLACK } from './rules';

/** In place of a particle, for an event of the emitter itself. */
export const THE_EMITTER = -1;

export function fireEvents(names: readonly string[], emitter: Emitter, particle: number): void {
  for (const name of names) {
    const event = emitter.running.effect.events.get(name);
    emitter.running.scope.allowance--;
    if (event) run(event, emitter, particle);
  }
}

/** Fires the marks after `from`, up to and including `to`. */
export function fireMarks(
  marks: readonly EventTrigger[],
  from: number,
  to: number,
  emitter: Emitter,
  particle: number,
): void {
  emitter.running.scope.allowance -= marks.length;
  for (const { at, events } of marks) if (at > from + SLACK && at <= to + SLACK) fireEvents(events, emitter, particle);
}

function run(node: EventNode, emitter: Emitter, particle: number): void {
  const { scope } = emitter.running;
  scope.allowance -= 1 + node.sequence.length + node.randomize.length;
  if (scope.allowance < 0) return;
  node.expression?.evaluate();
  if (node.child) startChild(node.child, emitter, particle);
  for (const inner of node.sequence) run(inner, emitter, particle);
  if (node.randomize.length === 0) return;

  let total = 0;
  for (const { weight } of node.randomize) total += weight;
  let left = total * scope.random();
  for (const option of node.randomize) if ((left -= option.weight) < 0) return run(option, emitter, particle);
}

const point = new Float64Array(3);

function startChild({ identifier, kind, script }: ChildEffect, parent: Emitter, particle: number): void {
  const { world } = parent.running;
  const running = world.byIdentifier.get(identifier);
  if (!running || world.chance) return;
  if (parent.generation === PARTICLE_LIMITS.generations) return running.meet('generations');
  if (world.childEmitters === PARTICLE_LIMITS.childEmitters) return running.meet('childEmitters');

  const { particles, mount } = parent;
  const anchor = kind === 'emitter_bound' ? mount.anchor : undefined;
  const child = running.addEmitter(anchor, parent.generation + 1);
  if (!child) return;
  child.key = parent.key;
  child.fire(script, kind === 'particle' || kind === 'particle_with_velocity');
  if (anchor) return;

  for (let axis = 0; axis < 3; axis++) {
    point[axis] = particle === THE_EMITTER ? mount.place[4 * axis + 3]! : particles[particle + POSITION + axis]!;
  }
  if (particle !== THE_EMITTER) carry(mount.toModel, point, 0);
  child.mount.standAt(point);
  if (kind === 'particle_with_velocity' && particle !== THE_EMITTER) {
    for (let axis = 0; axis < 3; axis++) child.mount.inherited[axis] = particles[particle + VELOCITY + axis]!;
    turn(mount.toModel, child.mount.inherited, 0);
  }
}
