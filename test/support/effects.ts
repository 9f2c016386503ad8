// Builders for effects, and for a model that plays them.
import { animationOf, cubeOf, keyOf, modelOf, pngOf } from './models';

const BURST = {
  emitter_rate_instant: { num_particles: 1 },
  emitter_lifetime_once: { active_time: 1 },
  particle_lifetime_expression: { max_lifetime: 10 },
};

/** One still particle that lives for 10 s, unless `components` says otherwise. `undefined` takes a component away. */
export function effectOf(
  components = {},
  { identifier = 'demo:spark', texture = 'textures/particle/spark', material = 'particles_alpha', ...sections } = {},
) {
  const named = Object.entries({ ...BURST, ...components }).map(([name, value]) => [`minecraft:${name}`, value]);
  const description = { identifier, basic_render_parameters: { material, texture } };
  return {
    format_version: '1.10.0',
    particle_effect: { description, ...sections, components: Object.fromEntries(named) },
  };
}

/** Components for a stream of particles that goes on until it is stopped. */
export const stream = (perSecond = 20, most = 1000) => ({
  emitter_rate_instant: undefined,
  emitter_lifetime_once: undefined,
  emitter_rate_steady: { spawn_rate: perSecond, max_particles: most },
  emitter_lifetime_looping: { active_time: 1000 },
});

export const moving = { particle_motion_dynamic: {} };
export const sized = (width, height = 0) => ({ particle_appearance_billboard: { size: [width, height] } });
export const looping = (lifetime) => ({ emitter_lifetime_once: undefined, emitter_lifetime_looping: lifetime });

/** Components for a particle that starts so many blocks up, with this velocity. */
export const thrown = (velocity, height = 1) => ({
  emitter_shape_point: { offset: [0, height, 0] },
  particle_initial_speed: velocity,
  particle_motion_dynamic: {},
});

export const particleKeyOf = (time, ...points) => ({
  channel: 'particle',
  time,
  data_points: (points.length > 0 ? points : [{}]).map((point) => ({ effect: 'spark', ...point })),
});

/** An animation with particle keys, and perhaps keys on the bone `body`. */
export const emitting = (name, keys = [particleKeyOf(0)], { body = [], length = 20, ...fields } = {}) =>
  animationOf(name, { length, tracks: { effects: keys, body }, ...fields });

/** Animations in which the locator moves a block a second along X. */
export const sliding = [
  emitting('idle', [particleKeyOf(0.5, { locator: 'tip' })], {
    body: [keyOf('position', 0, [0, 0, 0]), keyOf('position', 10, [160, 0, 0])],
  }),
];

/**
 * A model and the options that convert it. Its `idle` fires `spark` at once, and its bone has the locator `tip`, 16 px
 * up. Options: `key` (that key's fields), `animations`, `locator`, `files`, `sections` of the effect, and any setting.
 */
export function sparking(components = {}, { key = {}, animations, locator, files, sections, ...settings } = {}) {
  const tip = { type: 'locator', name: 'tip', uuid: 'tip', position: [0, 16, 0], ...locator };
  const model = modelOf({
    version: '5.0',
    elements: [cubeOf(), tip],
    animations: animations ?? [emitting('idle', [particleKeyOf(0, key)])],
  });
  const all = { 'spark.json': effectOf(components, sections), 'spark.png': pngOf(), ...files };
  const present = Object.entries(all).filter(([, content]) => content !== undefined);
  return [model, { files: Object.fromEntries(present), ...settings }];
}
