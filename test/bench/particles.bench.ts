import assert from 'node:assert/strict';
import { readEffect } from '#core/particles/effect/read';
import { BEDROCK_RULES } from '#core/particles/engine/rules';
import { traceAlone } from '#core/server/trace';
import { KeyBindings } from '#core/views/particles/key-bindings';
import { ParticleScene } from '#core/views/particles/scene';
import { followTrace } from '#core/views/particles/timing';
import { winterskyEmitter, withWintersky } from '../support/wintersky';
import { printRatio, race } from './measure';

const PARTICLES = 10_000;
const TICKS = 10;

/** Long-lived embers, with motion, a curve, a flipbook and a gradient. */
const EFFECT = {
  format_version: '1.10.0',
  particle_effect: {
    description: {
      identifier: 'bench:embers',
      basic_render_parameters: { material: 'particles_blend', texture: 'embers' },
    },
    curves: {
      'variable.size': {
        type: 'catmull_rom',
        input: 'v.particle_age',
        horizontal_range: 'v.particle_lifetime',
        nodes: [0, 0.2, 1, 0, 0],
      },
    },
    components: {
      'minecraft:emitter_rate_instant': { num_particles: PARTICLES },
      'minecraft:emitter_lifetime_once': { active_time: 1000 },
      'minecraft:emitter_shape_sphere': { radius: 1, direction: 'outwards' },
      'minecraft:particle_lifetime_expression': { max_lifetime: 100 },
      'minecraft:particle_initial_speed': 'math.random(1, 2)',
      'minecraft:particle_initial_spin': { rotation_rate: 'math.random(-90, 90)' },
      'minecraft:particle_motion_dynamic': {
        linear_acceleration: ['v.particle_random_1 - 0.5', 1.2, 'math.sin(v.particle_age * 90)'],
        linear_drag_coefficient: 0.5,
      },
      'minecraft:particle_appearance_billboard': {
        size: ['0.2 * v.size', '0.2 * v.size'],
        facing_camera_mode: 'rotate_xyz',
        uv: {
          texture_width: 16,
          texture_height: 64,
          flipbook: {
            base_UV: [0, 0],
            size_UV: [16, 16],
            step_UV: [0, 16],
            frames_per_second: 8,
            max_frame: 4,
            loop: true,
          },
        },
      },
      'minecraft:particle_appearance_tinting': {
        color: {
          interpolant: 'v.particle_age / v.particle_lifetime',
          gradient: { '0.0': '#FFFFDD55', '1.0': '#00FF3300' },
        },
      },
    },
  },
};

const animation = { length: 1000 };
const bindings = new KeyBindings(
  new Map([[animation, [{ tick: 0, effect: 'embers', locator: '', script: '', bindsToActor: true }]]]),
  new Map(),
);
const scene = new ParticleScene({
  rules: BEDROCK_RULES,
  effects: [{ name: 'embers', reading: readEffect(EFFECT, 'bedrock') }],
  bindings,
  timing: followTrace(traceAlone(animation, false), bindings, false),
});

withWintersky(0, () => {
  const emitter = winterskyEmitter(EFFECT);
  let tick = 0;
  scene.seek(tick);
  const [oursMs, theirsMs] = race(
    () => scene.seek((tick += TICKS)),
    () => Array.from({ length: TICKS }, () => emitter.tick()),
  );
  assert.deepEqual([scene.world.alive, emitter.particles.length], [PARTICLES, PARTICLES]);
  printRatio(`Stepping ${PARTICLES.toLocaleString('en')} particles, against wintersky`, theirsMs / oursMs, {
    atLeast: 5,
    detail: `${(oursMs / TICKS).toFixed(1)} ms against ${(theirsMs / TICKS).toFixed(1)} ms a tick`,
  });
});
