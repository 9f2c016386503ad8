// Effects to start from. They use only what both editions have: a particle shrinks away, since Java cannot fade it.
import type { Json } from '../data/sjson/tree';
import { SPRITES, type SpriteArt } from './sprites';

export interface EffectPreset {
  label: string;
  description: string;
  sprite: SpriteArt;
  /** In blocks from the centre, at birth. */
  size: number;
  /** From birth to death, evenly spaced. */
  colours: readonly string[];
  /** All but its look, without `minecraft:`. */
  components: Record<string, Json>;
}

const AGE = 'variable.particle_age / variable.particle_lifetime';

/** A curve, and not a formula, so that it can be dragged. */
const SHRINKING = {
  type: 'linear',
  input: 'variable.particle_age',
  horizontal_range: 'variable.particle_lifetime',
  nodes: [1, 0.95, 0.75, 0.45, 0],
};

const burst = (count: number): Record<string, Json> => ({
  emitter_rate_instant: { num_particles: count },
  emitter_lifetime_once: { active_time: 1 },
});

const stream = (perSecond: number, most: number): Record<string, Json> => ({
  emitter_rate_steady: { spawn_rate: perSecond, max_particles: most },
  emitter_lifetime_looping: { active_time: 10 },
});

const living = (least: number, more: number): Record<string, Json> => ({
  particle_lifetime_expression: { max_lifetime: `${least} + variable.particle_random_1 * ${more}` },
});

export const EFFECT_PRESETS = {
  puff: {
    label: 'Puff',
    description: 'One burst of smoke, for a step, a landing or a spawn',
    sprite: SPRITES.cloud,
    size: 0.18,
    colours: ['#FFFFFF', '#9A9AA2'],
    components: {
      ...burst(12),
      emitter_shape_sphere: { radius: 0.15, direction: 'outwards' },
      particle_initial_speed: 1.6,
      ...living(0.6, 0.4),
      particle_motion_dynamic: { linear_acceleration: [0, 1, 0], linear_drag_coefficient: 4 },
      particle_appearance_lighting: {},
    },
  },
  flame: {
    label: 'Flame',
    description: 'A steady fire, for a torch, a blade or a tail',
    sprite: SPRITES.tongue,
    size: 0.14,
    colours: ['#FFF0A0', '#FF9A2A', '#D8361E'],
    components: {
      ...stream(20, 20),
      emitter_shape_sphere: { radius: 0.08, direction: 'outwards' },
      particle_initial_speed: 0.2,
      ...living(0.5, 0.3),
      particle_motion_dynamic: { linear_acceleration: [0, 3, 0], linear_drag_coefficient: 1.5 },
    },
  },
  sparks: {
    label: 'Sparks',
    description: 'One quick shower that falls, for a hit',
    sprite: SPRITES.cross,
    size: 0.07,
    colours: ['#FFFFFF', '#FFD84A', '#FF7A1E'],
    components: {
      ...burst(16),
      emitter_shape_sphere: { radius: 0.05, direction: 'outwards' },
      particle_initial_speed: '2 + variable.particle_random_2 * 2',
      ...living(0.35, 0.3),
      particle_motion_dynamic: { linear_acceleration: [0, -8, 0], linear_drag_coefficient: 2 },
    },
  },
  trail: {
    label: 'Trail',
    description: 'Dots that stay behind a moving locator, for a swing or a wing',
    sprite: SPRITES.orb,
    size: 0.1,
    colours: ['#E8FDFF', '#3FB8FF'],
    components: {
      ...stream(20, 20),
      emitter_shape_sphere: { radius: 0.04, direction: 'outwards' },
      particle_initial_speed: 0,
      ...living(0.6, 0.2),
    },
  },
  aura: {
    label: 'Aura',
    description: 'A ring of rising motes, round a boss or an altar',
    sprite: SPRITES.diamond,
    size: 0.09,
    colours: ['#F2DEFF', '#9A4DFF'],
    components: {
      ...stream(20, 40),
      emitter_local_space: { position: true, rotation: true },
      emitter_shape_disc: { radius: 0.7, plane_normal: [0, 1, 0], surface_only: true, direction: [0, 1, 0] },
      particle_initial_speed: 0.8,
      ...living(1, 0.6),
      particle_motion_dynamic: { linear_drag_coefficient: 0.3 },
    },
  },
} satisfies Record<string, EffectPreset>;

export type PresetName = keyof typeof EFFECT_PRESETS;

/** The whole effect file. `texture` is its PNG's name, without the extension. */
export function presetEffect(preset: EffectPreset, identifier: string, texture: string): Json {
  const { sprite, colours } = preset;
  const size = `${preset.size} * variable.size`;
  const stops = colours.map((colour, index) => [(index / (colours.length - 1)).toFixed(1), `#FF${colour.slice(1)}`]);
  const side = sprite.length;
  const components: Record<string, Json> = {
    ...preset.components,
    particle_appearance_billboard: {
      size: [size, size],
      facing_camera_mode: 'rotate_xyz',
      uv: { texture_width: side, texture_height: side, uv: [0, 0], uv_size: [side, side] },
    },
    particle_appearance_tinting: { color: { interpolant: AGE, gradient: Object.fromEntries(stops) as Json } },
  };
  return {
    format_version: '1.10.0',
    particle_effect: {
      description: {
        identifier,
        basic_render_parameters: { material: 'particles_alpha', texture: `textures/particle/${texture}` },
      },
      curves: { 'variable.size': SHRINKING },
      components: Object.fromEntries(Object.entries(components).map(([name, value]) => [`minecraft:${name}`, value])),
    },
  };
}
