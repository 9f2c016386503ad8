// The server takes an emitter that fills the entity for a bare point on its locator, without its offset or direction.
import { round } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/vector';
import { assignment, type MolangValue } from '../../molang/rewrite';
import { signsOf } from '../../particles/engine/rules';
import type { Sketch } from './sketch';

const ENTITY_BOX = 'emitter_shape_entity_aabb';
const HEIGHT = 'variable.baked_height';

/** Adds a point in the middle of a `body` that stands on the emitter, in blocks. False if it cannot. */
export function emitFromMiddle(sketch: Sketch, body: Vec3): boolean {
  const { offset = [0, 0, 0], direction } = sketch.fieldsOf(ENTITY_BOX);
  const [x, y, z] = offset as [MolangValue, MolangValue, MolangValue];
  const { space } = sketch.onServer().effect.emitter;
  const lift = round((signsOf('server', space, false).offset[1] * body[1]) / 2);
  const setting = assignment(HEIGHT, y);
  sketch.set('emitter_shape_point', {
    offset: [x, typeof y === 'number' ? y + lift : `${setting} return ${HEIGHT} + (${lift});`, z],
    direction,
  });
  return setting !== undefined;
}

/** Spreads that point over the `body`. */
export function boxForEntity(sketch: Sketch, body: Vec3): boolean {
  const point = sketch.valueOf('emitter_shape_point');
  sketch.set('emitter_shape_box', {
    ...sketch.fieldsOf(ENTITY_BOX),
    ...sketch.fieldsOf('emitter_shape_point'),
    half_dimensions: body.map((side) => round(side / 2)),
  });
  sketch.set('emitter_shape_point', undefined);
  sketch.set(ENTITY_BOX, undefined);
  return point !== undefined;
}
