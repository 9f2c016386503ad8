import { round } from '../../base/math/scalar';
import type { JsonObject } from '../../files/json';
import { readObject } from '../../files/json-values';

const SPEED = 'minecraft:particle_initial_speed';

/**
 * The server takes a speed of three numbers as the velocity, while Mojang says only that a speed goes along the
 * shape's direction. One speed and a direction mean that velocity to everyone.
 */
export function splitInitialSpeed(components: JsonObject): void {
  const velocity = components[SPEED];
  if (!Array.isArray(velocity) || !velocity.every((part) => typeof part === 'number')) return;
  components[SPEED] = round(Math.hypot(...velocity), 6);
  if (components[SPEED] === 0) return;
  const shapes = Object.keys(components).filter((name) => name.startsWith('minecraft:emitter_shape_'));
  for (const name of shapes.length > 0 ? shapes : ['minecraft:emitter_shape_point']) {
    components[name] = { ...readObject(components[name]), direction: velocity };
  }
}
