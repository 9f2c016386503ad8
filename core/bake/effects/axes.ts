// The signs are those of the engine's one table, so correcting that corrects the bake.
import { multiplied, type Vec3 } from '../../base/math/vector';
import { readObject } from '../../files/json-values';
import { type MolangValue, negated } from '../../molang/rewrite';
import type { Effect } from '../../particles/effect/effect';
import { SHAPES } from '../../particles/effect/emitter';
import { type Signs, signsOf } from '../../particles/engine/rules';
import type { Sketch } from './sketch';

/** How a key plays an effect. */
export interface Playing {
  /** As Blockbench reads it. */
  effect: Effect;
  onLocator: boolean;
}

/** What a value of one kind in Blockbench must be multiplied by, for the server to take it as one of another kind. */
export function signsBetween(
  { effect, onLocator }: Playing,
  sketch: Sketch,
): (from: keyof Signs, to?: keyof Signs) => Vec3 {
  const wanted = signsOf('bedrock', effect.emitter.space, onLocator);
  const given = signsOf('server', sketch.onServer().effect.emitter.space, onLocator);
  return (from, to = from) => multiplied(wanted[from], given[to]);
}

/** Leaves alone what is not a list, such as the direction `outwards`. */
export function signed<Value>(values: Value, signs: Vec3): Value | MolangValue[] {
  if (!Array.isArray(values)) return values;
  return (values as MolangValue[]).map((value, axis) => (signs[axis]! < 0 ? negated(value) : value));
}

/** Every shape is its own mirror image along each axis, but for a disc that is tilted. */
export function matchAxes(sketch: Sketch, playing: Playing): void {
  const signs = signsBetween(playing, sketch);
  for (const kind of SHAPES) {
    const shape = sketch.fieldsOf(`emitter_shape_${kind}`);
    shape.offset &&= signed(shape.offset, signs('offset'));
    shape.plane_normal &&= signed(shape.plane_normal, signs('offset'));
    shape.direction &&= signed(shape.direction, signs('velocity'));
  }
  const speed = sketch.valueOf('particle_initial_speed');
  if (Array.isArray(speed)) sketch.set('particle_initial_speed', signed(speed, signs('velocity')));
  const motion = sketch.fieldsOf('particle_motion_dynamic');
  motion.linear_acceleration &&= signed(motion.linear_acceleration, signs('acceleration'));
  const aim = readObject(sketch.fieldsOf('particle_appearance_billboard').direction);
  aim.custom_direction &&= signed(aim.custom_direction, signs('velocity'));
}
