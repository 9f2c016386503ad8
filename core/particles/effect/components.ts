import type { EffectField } from './field';
import type { JsonPath } from './findings';

/** Finds a component by its name without `minecraft:`. */
export type Components = (name: string) => EffectField;

const ON_JAVA = new Set([
  'emitter_rate_instant',
  'emitter_rate_steady',
  'emitter_lifetime_once',
  'emitter_lifetime_looping',
  'emitter_lifetime_expression',
  'emitter_initialization',
  'emitter_local_space',
  'emitter_shape_point',
  'emitter_shape_sphere',
  'emitter_shape_box',
  'emitter_shape_disc',
  'emitter_shape_custom',
  'particle_initialization',
  'particle_initial_speed',
  'particle_initial_spin',
  'particle_motion_dynamic',
  'particle_lifetime_expression',
  'particle_appearance_billboard',
  'particle_appearance_tinting',
  'particle_appearance_lighting',
]);

export const componentName = (key: string): string => key.toLowerCase().replace(/^minecraft:/, '');
export const isOnJava = (component: string): boolean => ON_JAVA.has(component);
/** Those that turn or end a particle where it meets something. The server's Molang cannot know where that is. */
export const meetsThings = (component: string): boolean =>
  /^particle_(motion_collision|kill_plane|expire_)/.test(component);

/** The component that a value is in, or else `curves` or `events`. */
export const partOf = ([, section, key]: JsonPath): string =>
  componentName(String(section === 'components' ? key : section));
