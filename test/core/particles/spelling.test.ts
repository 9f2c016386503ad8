import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BUNDLE, bundlePaths } from '#core/pack/layout';
import { readEffect } from '#core/particles/effect/read';
import { schemaFaults } from '#test/support/bedrock-schemas';
import { effectOf } from '#test/support/effects';
import { jsonIn } from '#test/support/host';
import { converted, particleProblems, played } from '#test/support/particles';

const FILE = `${BUNDLE}particles/m_spark.json`;
const complaints = (conversion) => particleProblems(conversion).filter(({ severity }) => severity !== 'info');
const fromText = (text) => converted({}, { files: { 'spark.json': text } });
const bundled = (conversion) => jsonIn(conversion, FILE).particle_effect;
const faultsOf = ({ files }) => schemaFaults({ [FILE]: files[FILE] });

const start = { effect: 'minecraft:flame', type: 'emitter_bound', pre_effect_expression: 'v.a = 1; v.b = 2;' };
const CLEAN = effectOf(
  {
    emitter_initialization: { creation_expression: 'v.a = 1;', per_update_expression: 'v.a = v.a + 1; v.b = 2;' },
    emitter_local_space: { position: true, rotation: true, velocity: false },
    emitter_rate_steady: { spawn_rate: 4, max_particles: 9 },
    emitter_lifetime_looping: { active_time: 2, sleep_time: 1 },
    emitter_lifetime_events: {
      creation_event: ['go'],
      timeline: { 0.5: ['go'] },
      looping_travel_distance_events: [{ distance: 2, effects: ['go'] }],
    },
    emitter_shape_disc: { offset: [1, 2, 3], radius: 2, plane_normal: 'x', surface_only: true, direction: 'inwards' },
    emitter_shape_box: { half_dimensions: [1, 2, 'v.a * 2'], direction: [0, 1, 0] },
    particle_initial_speed: 't.a = 2; return t.a;',
    particle_initial_spin: { rotation: 'math.random(0, 360)', rotation_rate: 5 },
    particle_motion_dynamic: { linear_acceleration: [0, -9.8, 0], linear_drag_coefficient: 1 },
    particle_motion_parametric: { relative_position: [0, 'v.particle_age * 2', 0] },
    particle_motion_collision: {
      collision_radius: 0.1,
      expire_on_contact: true,
      events: [{ event: 'go', min_speed: 3 }],
    },
    particle_kill_plane: [0, 1, 0, 4],
    particle_expire_if_in_blocks: ['minecraft:water'],
    particle_appearance_lighting: {},
    particle_appearance_tinting: { color: { gradient: { 0.5: '#ff0000', 1: '#8000ff00' }, interpolant: 'v.fade + 0' } },
    particle_appearance_billboard: {
      size: [0.5, 0.25],
      facing_camera_mode: 'direction_z',
      direction: { mode: 'custom', custom_direction: [0, 1, 0] },
      uv: {
        texture_width: 16,
        texture_height: 16,
        flipbook: { base_UV: [0, 4], size_UV: [4, 4], step_UV: [4, 0], frames_per_second: 8, max_frame: 2, loop: true },
      },
    },
  },
  {
    material: 'particles_blend',
    curves: {
      'variable.fade': { type: 'bezier', input: 'v.particle_age / 2', horizontal_range: 1, nodes: [0, 1, 1, 0] },
      'variable.chain': { type: 'bezier_chain', input: 0.5, nodes: { 0.5: { value: 1, slope: 2 } } },
    },
    events: {
      go: {
        sequence: [{ particle_effect: start }, { sound_effect: { event_name: 'fizz' }, expression: 'v.a = 0;' }],
        randomize: [{ weight: 2, log: 'hello' }],
      },
    },
  },
);

const KEYWORDS = /^(inwards|x|direction_z|custom|bezier\w*|emitter_bound|particles_blend|minecraft:water)$/;

/** The same value as someone else might have typed it. `pick` chooses among ways. */
function sloppy(value, pick) {
  if (Array.isArray(value)) return value.map((item) => sloppy(item, pick));
  if (typeof value === 'object') {
    const key = (name) => (name.startsWith('minecraft:') ? pick(name, name.toUpperCase(), name.slice(10)) : name);
    const entries = Object.entries(value).map(([name, inner]) => [key(name), sloppy(inner, pick)]);
    return Object.fromEntries([
      ...pick([], [['offset', null]], [['sleep_time', ' ']]),
      ...pick(entries, entries.toReversed()),
    ]);
  }
  if (typeof value !== 'string') return pick(value, `${value}`, ` ${value}\t`.toUpperCase());
  const typed = KEYWORDS.test(value)
    ? pick(value, value.toUpperCase())
    : value.replace(/;$/, pick(';', '')).replaceAll(' ', pick(' ', '\u00a0', '\r\n\t', '\u3000 '));
  return pick('', ' ', '\ufeff') + typed + pick('', '\n', '\u00a0');
}

const pathsIn = (value) =>
  typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];

describe('an effect in the bundle', () => {
  const clean = fromText(JSON.stringify(CLEAN));

  it('is the author’s own when that is clean', () => {
    expect([complaints(clean), faultsOf(clean)]).toEqual([[], []]);
    expect(bundled(clean)).toEqual({ ...CLEAN.particle_effect, description: expect.anything() });
  });

  it('is the same however it was typed', () => {
    const property = fc.property(fc.infiniteStream(fc.nat()), (numbers) => {
      const conversion = fromText(JSON.stringify(sloppy(CLEAN, (...ways) => ways[numbers.next().value % ways.length])));
      expect([jsonIn(conversion, FILE), complaints(conversion)]).toEqual([jsonIn(clean, FILE), []]);
    });
    fc.assert(property, { numRuns: 25 });
  });

  it('fits Mojang’s schema whatever stands in any place, and is then read without a complaint', () => {
    const junk = [
      'null',
      '""',
      '1e999',
      '"-1e999"',
      '-1',
      'true',
      '"1 +"',
      '"q.nope(1)"',
      '[]',
      '[null]',
      '{}',
      '{"a":1}',
    ];
    const places = pathsIn(CLEAN).filter((path) => path.join() !== 'particle_effect');
    const property = fc.property(fc.constantFrom(...places), fc.constantFrom(...junk), (path, text) => {
      const json = structuredClone(CLEAN);
      path.slice(0, -1).reduce((inner, key) => inner[key], json)[path.at(-1)] = '@';
      const conversion = fromText(JSON.stringify(json).replace('"@"', text));
      expect(faultsOf(conversion)).toEqual([]);
      const again = readEffect(jsonIn(conversion, FILE), 'bedrock');
      expect([[...again.misfits.values()].filter(({ isKept }) => !isKept), again.respelt()]).toEqual([
        [],
        jsonIn(conversion, FILE),
      ]);
    });
    fc.assert(property, { numRuns: 100 });
  });

  const LARGEST = 3.4028235e38;
  it.each(
    [
      ['particle_initial_speed', '1e999', LARGEST],
      ['particle_initial_speed', '"2 * 1e999"', `2 * ${LARGEST}`],
      ['particle_initial_speed', '"v.a = 2"', 'return v.a = 2;'],
      ['particle_initial_speed', '{ "expression": "v.a", "version": 1 }', 'v.a'],
      ['particle_initial_speed', '"1 +"', 0, 'molang-syntax'],
      ['particle_initial_speed', '"1 + Q.Nope(2, (3)) * q.is_baby"', '1 + 0 * q.is_baby', 'molang-unknown-query'],
      ['particle_initial_speed', '[0, "v.a", 0]', [0, 'v.a', 0], 'particle-value-invalid'],
      ['emitter_initialization', `{ "creation_expression": "v.a = 'b  c'" }`, { creation_expression: "v.a = 'b  c';" }],
      ['emitter_rate_instant', '{ "num_particles": "" }', { num_particles: 10 }],
      ['emitter_shape_sphere', '{ "radius": null, "offset": [null, "1", true] }', { offset: [0, 1, 1] }],
      ['emitter_shape_sphere', '{ "radus": 2 }', {}, 'particle-value-invalid'],
      ['emitter_shape_point', '{ "direction": "outwards" }', {}],
      ['emitter_local_space', '{ "rotation": true }', { rotation: false }],
      ['particle_motion_collision', '{ "collision_radius": 2 }', { collision_radius: 0.5 }],
      ['particle_kill_plane', '[0, "1 + 1", 0, "v.a"]', [0, 2, 0, 0], 'particle-value-invalid'],
      ['particle_appearance_tinting', '{ "color": " FF0000" }', { color: '#FF0000' }],
      [
        'particle_appearance_tinting',
        '{ "color": { "gradient": ["#ff0000", [0, 1, 0]] } }',
        {
          color: {
            gradient: [
              [1, 0, 0, 1],
              [0, 1, 0, 1],
            ],
            interpolant: 0,
          },
        },
      ],
      ['particle_from_the_future', '{ "a": 1 }', { a: 1 }, 'particle-value-invalid'],
    ].map(([name, typed, shipped, ...codes]) => [name, typed, shipped, codes]),
  )('has %s: %s as %j', (name, typed, shipped, codes) => {
    const conversion = fromText(JSON.stringify(effectOf({ [name]: '@' })).replace('"@"', typed));
    expect(bundled(conversion).components[`minecraft:${name}`]).toEqual(shipped);
    expect(complaints(conversion).map(({ code }) => code)).toEqual(codes);
  });

  it('has one speed and a direction for a speed of three numbers, and moves as on Java', () => {
    const components = {
      emitter_shape_sphere: { radius: 0 },
      particle_initial_speed: [3, '4', 0],
      particle_motion_dynamic: {},
    };
    expect(bundled(converted(components)).components).toMatchObject({
      'minecraft:particle_initial_speed': 5,
      'minecraft:emitter_shape_sphere': { radius: 0, direction: [3, 4, 0] },
    });
    for (const view of ['java', 'bedrock']) expect(played(view, components).at(4)[0].position).toEqual([12, 16, 0]);
  });

  it('has the spellings of Mojang’s schemas for those of its documentation, which Java ignores', () => {
    const direction = { mode: 'custom_direction', custom_direction: [0, 1, 0] };
    const conversion = converted({ particle_appearance_billboard: { direction, uv: { texturewidth: 8 } } });
    expect(bundled(conversion).components['minecraft:particle_appearance_billboard']).toEqual({
      size: [0.2, 0.2],
      facing_camera_mode: 'rotate_xyz',
      direction: { ...direction, mode: 'custom' },
      uv: { texture_width: 8 },
    });
    expect(complaints(conversion)[0].places).toHaveLength(2);
  });

  it('has no curve or sound without a name', () => {
    const curve = { type: 'linear', input: 0, nodes: [0, 1] };
    const sections = {
      curves: { '': curve, ' ': curve, 'v.a': curve },
      events: { go: { sound_effect: { event_name: '' } } },
    };
    const conversion = converted({}, { sections });
    const { curves, events } = bundled(conversion);
    expect([curves, events, complaints(conversion)]).toEqual([{ 'variable.a': curve }, { go: {} }, []]);
  });
});

it('spells a key’s script for Bedrock, and points at an unknown query in it', () => {
  const conversion = converted({}, { key: { script: 'v.a\u00a0= 1e999;\nv.b = q.nope' } });
  const [animation] = Object.values(jsonIn(conversion, bundlePaths('m').animations).animations);
  expect(animation.particle_effects['0.0'].pre_effect_script).toBe('v.a = 3.4028235e+38; v.b = 0;');
  expect(complaints(conversion)).toMatchObject([
    { code: 'molang-unknown-query', places: [{ animation: 'idle', line: 2, column: 7 }] },
  ]);
});
