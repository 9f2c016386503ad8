import { describe, expect, it } from 'vitest';
import { seededRandom } from '#core/base/math/random';
import { explainDrift } from '#core/compare/measure';
import { emitting, looping, particleKeyOf, sparking, stream, thrown } from '#test/support/effects';
import { preview, problemsWith } from '#test/support/host';
import { converted } from '#test/support/particles';

const ON_TIP = { key: { locator: 'tip' } };
const ITEM = { 'm.yml': 'material: STICK', 'm.json': { elements: [] } };
const LOCAL_POSITION = { emitter_local_space: { position: true } };
const LOCAL = { emitter_local_space: { position: true, rotation: true } };

const warnings = (components, options) => problemsWith('effect-drifts', converted(components, options));
const falling = (acceleration) => ({ particle_motion_dynamic: { linear_acceleration: acceleration } });
const aimed = (direction) => ({ ...thrown(2), emitter_shape_point: { direction } });
const disc = (normal) => ({ emitter_shape_disc: { radius: 1, plane_normal: normal } });
const filling = (shape) => ({ emitter_shape_point: undefined, emitter_shape_entity_aabb: shape });
const inHand = (key) => ({ animations: [emitting('held', [particleKeyOf(0, key)])], files: ITEM });

const DRIFTING = [
  ['an offset on a locator', thrown(0), ON_TIP],
  ['a velocity with local position and no locator', { ...thrown([1, 0, 0]), ...LOCAL_POSITION }, {}],
  ['gravity on a locator in local space', { ...falling([0, -4, 0]), ...LOCAL }, ON_TIP],
  ['a direction in Molang', aimed([0, 'math.random(0, 1)', 1]), ON_TIP],
  ['a spiral', { ...stream(), emitter_shape_point: { offset: ['math.sin(v.emitter_age * 360)', 0, 0] } }, ON_TIP],
  ['a sphere that is off centre', { emitter_shape_sphere: { offset: [0.25, 0, 0], radius: 5 } }, ON_TIP],
  ['a tilted disc', disc([1, 0, 1]), ON_TIP],
  [
    'an effect that starts late',
    {
      ...thrown(0),
      emitter_lifetime_once: undefined,
      emitter_lifetime_expression: { activation_expression: 'v.emitter_age > 3' },
    },
    ON_TIP,
  ],
  ['an emitter that fills the entity', { ...thrown(2), ...filling({ direction: [1, 1, 0] }) }, ON_TIP],
  ['the same in a hand', filling({ offset: [1, 'v.emitter_age', 0] }), inHand({ locator: 'tip' })],
  ['a flame on a blade', thrown(0), inHand({ locator: 'tip' })],
  ['a script that a held item does without', thrown(0, 'v.up'), inHand({ script: 'v.up = 1' })],
  ['parametric motion', { ...LOCAL, particle_motion_parametric: { relative_position: [0, 'v.particle_age', 0] } }, {}],
];

describe('an effect that Java sends another way', () => {
  it('is reported at each of its keys, as unconfirmed, with the offer of baking', () => {
    const keys = [particleKeyOf(0.33, { locator: 'tip' }), particleKeyOf(1), particleKeyOf(2, { locator: 'tip' })];
    const [found] = warnings(thrown([0, 1, 0]), { animations: [emitting('idle', keys)] });
    expect(found).toMatchObject({ severity: 'warning', editions: ['java'], baking: 'available' });
    expect(found.message).toMatch(/"spark".*axes.*No game client has confirmed/);
    expect(found.places).toEqual(
      [0.33, 2].map((time) => ({ animation: 'idle', effect: 'spark', time, detail: 'on tip' })),
    );
  });

  it.each(DRIFTING)('is found in %s, and solved by baking', (_, components, options) => {
    expect(warnings(components, options)).toMatchObject([{ baking: 'available' }]);
    expect(warnings(components, { ...options, bake: true })).toMatchObject([{ baking: 'solved' }]);
  });

  it.each([false, true])('stays with the server’s own pack, with bake %s', (bake) => {
    const [found] = warnings(thrown(0), { ...ON_TIP, bake, server: { pack: 'own' } });
    expect(found.baking).toBeUndefined();
    expect(found.fix).toContain('one file');
  });
});

describe('what baking leaves apart is told', () => {
  const left = (...input) => converted(...input).problems.filter(({ baking }) => baking !== 'solved');

  it('of particles that bounce', () => {
    const bouncing = { ...thrown([0, 3, 0]), particle_motion_collision: { collision_radius: 0.1 } };
    const options = { ...ON_TIP, bake: true };
    expect(left(bouncing, options)).toMatchObject([{ message: expect.stringMatching(/Baked or not.*bounce/) }]);
    expect(warnings(bouncing, options)[0].message).toMatch(/Even baked.*"spark" meet the ground/);
    expect(warnings(thrown([0, 3, 0]), options)[0].message).not.toContain('Even baked');
  });

  it('of particles that inherit a speed', () => {
    expect(left({ emitter_local_space: { velocity: true } }, { bake: true })).toMatchObject([
      { code: 'particle-java-unsupported', message: expect.stringContaining('emitter’s speed') },
    ]);
  });

  it('of a key that is not bound to the actor', () => {
    expect(left({}, { key: { bind_to_actor: false }, bake: true })).toMatchObject([
      { code: 'particle-java-unsupported', places: [{ animation: 'idle', time: 0, detail: 'bind_to_actor' }] },
    ]);
    expect(left({}, { bake: true })).toEqual([]);
  });
});

it.each([
  ['no locator in world space', { ...thrown([1, 2, 3]), ...falling([1, -4, 2]) }, {}],
  ['no locator in local space', { ...thrown([1, 2, 3]), ...falling([1, -4, 2]), ...LOCAL }, {}],
  ['a locator that is missing', thrown([1, 2, 3]), { key: { locator: 'nose' } }],
  ['only the axis that both take alike', thrown([0, 0, 3], 0), ON_TIP],
  ['gravity in world space', falling([1, -4, 2]), ON_TIP],
  ['a direction without speed', { ...aimed([0, 1, 0]), particle_initial_speed: 0 }, ON_TIP],
  ['a speed without motion', { ...aimed([0, 1, 0]), particle_motion_dynamic: undefined }, ON_TIP],
  ['a burst in all directions', { ...aimed('outwards'), ...stream() }, ON_TIP],
  ['an even spray', aimed(['math.random(-1, 1)', 'math.random(-1, 1)', 0]), ON_TIP],
  ['a level disc', disc([0, 1, 0]), ON_TIP],
  ['an effect that the server refuses', thrown(0, 'math.sign(1)'), ON_TIP],
  [
    'a bounce that only Bedrock has',
    { ...thrown([0, -3, 0]), particle_motion_collision: { collision_radius: 0.1 } },
    {},
  ],
  ['a loop that the server is late for', { ...thrown([0, 3, 0]), ...looping({ active_time: 0.5 }) }, {}],
])('nothing drifts with %s', (_, components, options) => {
  expect(warnings(components, options)).toEqual([]);
  expect(warnings(components, { ...options, bake: true })).toEqual([]);
});

it('the warning agrees with the figure, and baking ends both, for effects made at random', () => {
  const random = seededRandom(7);
  const pick = (...options) => options[Math.floor(random() * options.length)];
  const vector = () => [0, 1, 2].map(() => pick(0, 0, 0, 1, -2, 'math.random(-1, 1)', 'v.particle_random_1'));
  const outcomes = new Set();
  for (let round = 0; round < 15; round++) {
    const components = {
      ...pick({}, stream(), looping({ active_time: 0.5 }), { ...stream(), ...looping({ active_time: 0.5 }) }),
      ...pick({}, LOCAL_POSITION, LOCAL),
      ...falling(vector()),
      emitter_shape_box: { offset: vector(), half_dimensions: [1, 1, 1], direction: pick('outwards', vector()) },
      particle_initial_speed: pick(0, 2),
      particle_lifetime_expression: { max_lifetime: pick(0.5, 'math.random(0.2, 0.6) + v.emitter_random_1 / 5') },
    };
    const options = { animations: [emitting('idle', [particleKeyOf(0, { locator: pick('', 'tip') })], { length: 2 })] };
    const drifts = (bake) =>
      explainDrift(preview(...sparking(components, { ...options, bake })))[0].effectDrift.java > 0.25;
    const warned = warnings(components, options).length > 0;
    expect([drifts(false), drifts(true)], JSON.stringify(components)).toEqual([warned, false]);
    outcomes.add(warned);
  }
  expect(outcomes.size).toBe(2);
});
