// The server has no parametric motion, but its dynamic motion can follow any path. A drag of 20 takes all speed away
// in each step of 1/20 s, so that a particle moves by 1/400 of its acceleration: by just the way that it has to go.
import { readObject } from '../../files/json-values';
import { TICKS_PER_SECOND } from '../../model/animation';
import { assignment, type MolangValue } from '../../molang/rewrite';
import { SHAPES } from '../../particles/effect/emitter';
import { type Playing, signed, signsBetween } from './axes';
import type { Sketch } from './sketch';

const DYNAMIC = 'particle_motion_dynamic';
/** Keeps a billboard pointing as it was born, as one does that has no speed. */
const NEVER_REACHED = 1e9;

/** Gives false for Molang that it cannot follow. */
export function followParametric(sketch: Sketch, playing: Playing): boolean {
  const { emitter, particle, appearance } = playing.effect;
  if (!particle.parametric) return false;
  const { relative_position: position, rotation, direction } = sketch.fieldsOf('particle_motion_parametric');
  sketch.set('particle_motion_parametric', undefined);
  // Without dynamic motion these did nothing.
  if (!particle.dynamic) {
    sketch.set('particle_initial_speed', undefined);
    sketch.fieldsOf('particle_initial_spin').rotation_rate = undefined;
  }
  // In world space, Bedrock ignores the position.
  if (position && emitter.space !== 'world' && !followPath(sketch, position as MolangValue[], playing)) return false;
  if (direction && !appearance.direction) {
    const aim = {
      mode: 'custom',
      custom_direction: signed(direction, signsBetween(playing, sketch)('offset', 'velocity')),
    };
    sketch.fieldsOf('particle_appearance_billboard').direction = aim;
  }
  if (rotation === undefined) return true;

  const push = pushTowards(rotation as MolangValue, 'turn');
  sketch.set('particle_initial_spin', undefined);
  sketch.assign(DYNAMIC, { rotation_acceleration: push, rotation_drag_coefficient: TICKS_PER_SECOND });
  return push !== undefined;
}

function followPath(sketch: Sketch, position: MolangValue[], playing: Playing): boolean {
  // A path turns with its emitter, even where only the position is local.
  sketch.assign('emitter_local_space', { rotation: true });
  const signs = signsBetween(playing, sketch);
  const pushes = signed(position, signs('offset', 'acceleration')).map((value, axis) =>
    pushTowards(value, 'xyz'[axis]!),
  );
  sketch.assign(DYNAMIC, { linear_acceleration: pushes, linear_drag_coefficient: TICKS_PER_SECOND });

  const { direction } = sketch.fieldsOf(`emitter_shape_${sketch.onServer().effect.emitter.shape.kind}`);
  for (const kind of SHAPES) sketch.set(`emitter_shape_${kind}`, undefined);
  sketch.set('emitter_shape_point', { direction });
  sketch.set('particle_initial_speed', undefined);
  const billboard = sketch.fieldsOf('particle_appearance_billboard');
  billboard.direction = {
    mode: 'derive_from_velocity',
    ...readObject(billboard.direction),
    min_speed_threshold: NEVER_REACHED,
  };
  return !pushes.includes(undefined);
}

function pushTowards(target: MolangValue, name: string): string | undefined {
  const [now, before] = [`variable.baked_${name}`, 'variable.baked_before'];
  const setting = assignment(now, target);
  return setting && `${before} = ${now}; ${setting} return ${TICKS_PER_SECOND ** 2} * (${now} - ${before});`;
}
