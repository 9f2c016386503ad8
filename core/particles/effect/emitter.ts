// A missing component means Blockbench's default, and a missing field means Bedrock's.
import type { Components } from './components';
import type { EmitterParts, EventTrigger, EmitterShape, ExpressionTriple } from './effect';
import { eventNames, readLifeEvents, readMarks } from './events';
import type { EffectField } from './field';

export const SHAPES = ['point', 'sphere', 'box', 'disc', 'custom', 'entity_aabb'] as const;

export function readEmitter(components: Components): EmitterParts {
  const initialization = components('emitter_initialization');
  const local = components('emitter_local_space');
  const events = components('emitter_lifetime_events');
  const [hasPosition, hasRotation] = [local.get('position').flag(), local.get('rotation').flag()];
  // Bedrock's documentation calls rotation without position an error.
  if (hasRotation && !hasPosition) local.get('rotation').ship(false);
  return {
    creation: initialization.get('creation_expression').optionalScript(),
    perUpdate: initialization.get('per_update_expression').optionalScript(),
    rate: readRate(components),
    lifetime: readLifetime(components),
    space: hasPosition ? (hasRotation ? 'local' : 'localPosition') : 'world',
    inheritsVelocity: local.get('velocity').flag(),
    shape: readShape(components),
    events: {
      ...readLifeEvents(events),
      travel: readMarks(events.get('travel_distance_events')),
      repeatedTravel: events.get('looping_travel_distance_events').items().flatMap(readRepeatedTravel),
    },
  };
}

function readRepeatedTravel(item: EffectField): EventTrigger[] {
  const mark = { at: item.get('distance').number(0), events: eventNames(item.get('effects').required()) };
  if (mark.at > 0) return [mark];
  item.ship(undefined);
  return [];
}

/** Of rival components the first in `readers` counts. All are read, since a mistake in any is a mistake in the file. */
function firstOf<Part>(
  components: Components,
  prefix: string,
  readers: Record<string, (component: EffectField) => Part>,
): Part | undefined {
  return Object.entries(readers).flatMap(([kind, read]) => {
    const component = components(`${prefix}_${kind}`);
    return component.exists ? [read(component)] : [];
  })[0];
}

function readRate(components: Components): EmitterParts['rate'] {
  const steady = (rate: EffectField, perSecond = 1, most = 50): EmitterParts['rate'] => ({
    kind: 'steady',
    perSecond: rate.get('spawn_rate').required().molang(perSecond),
    most: rate.get('max_particles').required().molang(most),
  });
  const given = firstOf<EmitterParts['rate']>(components, 'emitter_rate', {
    instant: (rate) => ({ kind: 'instant', count: rate.get('num_particles').required().molang(10) }),
    steady,
    manual: (rate) => ({ kind: 'manual', most: rate.get('max_particles').required().molang(50) }),
  });
  return given ?? steady(components('emitter_rate_steady'), 4, 100);
}

function readLifetime(components: Components): EmitterParts['lifetime'] {
  const looping = (lifetime: EffectField, seconds = 10): EmitterParts['lifetime'] => ({
    kind: 'looping',
    active: lifetime.get('active_time').required().molang(seconds),
    sleep: lifetime.get('sleep_time').molang(0),
  });
  const given = firstOf<EmitterParts['lifetime']>(components, 'emitter_lifetime', {
    once: (lifetime) => ({ kind: 'once', active: lifetime.get('active_time').required().molang(10) }),
    expression: (lifetime) => ({
      kind: 'expression',
      activation: lifetime.get('activation_expression').molang(1),
      expiration: lifetime.get('expiration_expression').molang(0),
    }),
    looping,
  });
  return given ?? looping(components('emitter_lifetime_looping'), 1);
}

function readShape(components: Components): EmitterShape {
  const readers = Object.fromEntries(SHAPES.map((kind) => [kind, (shape: EffectField) => shapeOf(kind, shape)]));
  return firstOf(components, 'emitter_shape', readers) ?? shapeOf('point', components('emitter_shape_point'));
}

function shapeOf(kind: EmitterShape['kind'], shape: EffectField): EmitterShape {
  // Only some shapes have each of these.
  const of = (key: string, ...kinds: EmitterShape['kind'][]): EffectField =>
    kinds.includes(kind) ? shape.get(key) : shape.holding(undefined);
  return {
    kind,
    offset: shape.get('offset').triple(),
    radius: of('radius', 'sphere', 'disc').molang(1),
    halfSize: of('half_dimensions', 'box').required().triple(),
    normal: readNormal(of('plane_normal', 'disc')),
    surfaceOnly: of('surface_only', 'sphere', 'disc', 'box', 'entity_aabb').flag(),
    direction: readDirection(kind, shape.get('direction')),
  };
}

function readDirection(kind: EmitterShape['kind'], field: EffectField): EmitterShape['direction'] {
  const isKeyword = field.exists ? typeof field.value === 'string' : kind !== 'custom';
  if (!isKeyword || (kind === 'custom' && field.isForBedrock)) return field.triple();
  const keyword = field.choice(['outwards', 'inwards'] as const, 'outwards');
  // From a point both mean any direction, which Bedrock spells by giving none.
  if (kind === 'point') field.ship(undefined);
  return keyword;
}

function readNormal(field: EffectField): ExpressionTriple {
  if (Array.isArray(field.value)) return field.triple();
  const axes = ['x', 'y', 'z'];
  const chosen = field.choice(axes, 'y');
  return field.holding(axes.map((axis) => Number(axis === chosen))).triple();
}
