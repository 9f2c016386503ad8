import { clamp } from '../../base/math/scalar';
import type { Components } from './components';
import type { Collision, EventTrigger, ParticleParts } from './effect';
import { readLifeEvents } from './events';
import type { EffectField } from './field';

const LARGEST_COLLISION_RADIUS = 0.5;
const LEAST_EVENT_SPEED = 2;

export function readParticle(components: Components): ParticleParts {
  const optional = <Part>(name: string, read: (field: EffectField) => Part): Part | undefined =>
    components(name).exists ? read(components(name)) : undefined;
  const initialization = components('particle_initialization');
  const lifetime = components('particle_lifetime_expression');
  const spin = components('particle_initial_spin');
  const allowed = blocksIn(components('particle_expire_if_not_in_blocks'));
  const hasAllowedBlocks = allowed.length > 0;

  return {
    updates: ['per_update_expression', 'per_render_expression'].flatMap(
      (key) => initialization.get(key).optionalScript() ?? [],
    ),
    lifetime: lifetime.get('max_lifetime').molang(lifetime.exists ? 0 : 1),
    expiration: lifetime.get('expiration_expression').optionalMolang(),
    speed: readSpeed(components('particle_initial_speed')),
    rotation: spin.get('rotation').molang(0),
    spin: spin.get('rotation_rate').molang(0),
    dynamic: optional('particle_motion_dynamic', (motion) => ({
      acceleration: motion.get('linear_acceleration').triple(),
      drag: motion.get('linear_drag_coefficient').molang(0),
      spinAcceleration: motion.get('rotation_acceleration').molang(0),
      spinDrag: motion.get('rotation_drag_coefficient').molang(0),
    })),
    parametric: optional('particle_motion_parametric', (motion) => ({
      position: motion.get('relative_position').optionalTriple(),
      direction: motion.get('direction').optionalTriple(),
      rotation: motion.get('rotation').optionalMolang(),
    })),
    collision: optional('particle_motion_collision', readCollision),
    killPlane: optional('particle_kill_plane', (plane) => plane.numeric().molangs([0, 0, 0, 0])),
    expiresInAir:
      listsAir(blocksIn(components('particle_expire_if_in_blocks'))) || (hasAllowedBlocks && !listsAir(allowed)),
    expiresInGround: hasAllowedBlocks,
    events: readLifeEvents(components('particle_lifetime_events')),
  };
}

function readSpeed(field: EffectField): ParticleParts['speed'] {
  if (!Array.isArray(field.value)) return field.molang(0);
  const velocity = field.triple();
  // The bundle turns three numbers into one speed and a direction, but Molang cannot be worked out twice.
  if ((field.draft.json() as unknown[]).some((part) => typeof part !== 'number')) {
    field.complain(
      'should be one value, with a direction on the shape, since Bedrock may not take three as a velocity',
      true,
    );
  }
  return velocity;
}

function blocksIn(list: EffectField): string[] {
  const blocks = list.items().flatMap((block) => block.text().toLowerCase() || []);
  list.ship(blocks.length > 0 ? blocks : undefined);
  return blocks;
}

const listsAir = (blocks: readonly string[]): boolean => blocks.some((block) => /^(minecraft:)?air$/.test(block));

function readCollision(collision: EffectField): Collision {
  const radius = collision.get('collision_radius').required();
  return {
    enabled: collision.get('enabled').molang(1),
    drag: collision.get('collision_drag').number(0),
    restitution: collision.get('coefficient_of_restitution').number(0),
    radius: radius.ship(clamp(radius.number(0), 0, LARGEST_COLLISION_RADIUS)),
    expires: collision.get('expire_on_contact').flag(),
    events: collision.get('events').items().flatMap(readCollisionEvents),
  };
}

function readCollisionEvents(item: EffectField): EventTrigger[] {
  const speed = item.get('min_speed');
  const at = speed.ship(Math.max(LEAST_EVENT_SPEED, speed.number(0)));
  const name = item.get('event').text();
  if (name) return [{ at, events: [name] }];
  item.ship(undefined);
  return [];
}
