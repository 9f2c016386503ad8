import { describe, expect, it } from 'vitest';
import { explainDrift } from '#core/compare/measure';
import { effectOf, emitting, looping, particleKeyOf, sparking, stream } from '#test/support/effects';
import { preview } from '#test/support/host';
import { animationOf, keyOf } from '#test/support/models';

const ON_TIP = { key: { locator: 'tip' } };
const NONE = { java: 0, bedrock: 0, editions: 0 };
const UNMEASURED = { java: null, bedrock: null, editions: null };
const ITEM = { 'm.yml': 'material: STICK', 'm.json': { elements: [] } };

const measured = (components, options) => explainDrift(preview(...sparking(components, options)));
const driftOf = (components, options = ON_TIP) => measured(components, options)[0].effectDrift;
const offset = (...blocks) => ({ emitter_shape_point: { offset: blocks } });
/** For a second. */
const flying = (direction, speed = 1) => ({
  emitter_shape_point: { direction },
  particle_initial_speed: speed,
  particle_motion_dynamic: {},
  particle_lifetime_expression: { max_lifetime: 1 },
});

describe('effect drift', () => {
  it('is twice the way that a puff rises on a locator, since Blockbench sends it down', () => {
    const [idle] = measured(flying([0, 1, 0]), ON_TIP);
    expect(idle.effectDrift).toEqual({ java: 32, bedrock: 0, editions: 32 });
    expect(idle.drift).toEqual(NONE);
    expect(idle.worstEffect).toEqual({ effect: 'spark', time: 0, held: false, causes: ['effect-drifts'] });
    expect(idle.effectTicks.java.slice(0, 3)).toEqual([1.6, 3.2, 4.8]);
  });

  it('is only in animations with particle keys', () => {
    const [idle, walk] = measured({}, { animations: [emitting('idle'), animationOf('walk')] });
    expect(idle.effectDrift).toEqual(NONE);
    expect(walk).not.toHaveProperty('effectDrift');
  });

  it('follows the particles of a last key past the end of the animation', () => {
    const animations = [emitting('cast', [particleKeyOf(1, { locator: 'tip' })], { length: 1, loop: 'once' })];
    expect(driftOf(flying([1, 0, 0]), { animations }).java).toBe(32);
  });

  it('takes each key apart, so two that cancel still count', () => {
    const keys = [particleKeyOf(0, { locator: 'tip', script: 'v.x = 1' }, { locator: 'tip', script: 'v.x = -1' })];
    expect(driftOf(offset('v.x', 0, 0), { animations: [emitting('idle', keys)] }).java).toBe(32);
  });

  it('names the key that drifts most', () => {
    const keys = [particleKeyOf(2, { effect: 'far', locator: 'tip' }), particleKeyOf(1, { locator: 'tip' })];
    const files = { 'far.json': effectOf(offset(2, 0, 0), { identifier: 'demo:far' }) };
    const [idle] = measured(offset(1, 0, 0), { animations: [emitting('idle', keys)], files });
    expect(idle).toMatchObject({ effectDrift: { java: 64 }, worstEffect: { effect: 'far', time: 2 } });
  });

  it('names the motion that Java skips', () => {
    const [idle] = measured({
      emitter_local_space: { position: true },
      particle_motion_parametric: { relative_position: [0, 2, 0] },
    });
    expect(idle).toMatchObject({ effectDrift: { java: 32 }, worstEffect: { causes: ['effect-drifts'] } });
  });

  it('counts an emitter that Bedrock leaves behind and Java carries along', () => {
    const body = [keyOf('position', 0, [0, 0, 0]), keyOf('position', 1, [16, 0, 0])];
    const animations = [emitting('idle', [particleKeyOf(0, { locator: 'tip', bind_to_actor: false })], { body })];
    expect(driftOf({ emitter_local_space: { position: true } }, { animations }).java).toBeCloseTo(16, 1);
  });

  it('measures a held item in the hand', () => {
    const animations = [emitting('held', [particleKeyOf(0, { locator: 'tip' })])];
    const [held] = measured(offset(0, 0.5, 0), { animations, files: ITEM });
    expect(held).toMatchObject({ effectDrift: { java: 16, bedrock: 0, editions: 16 }, worstEffect: { held: true } });
    const bare = { animations, files: { ...ITEM, 'm.json': undefined } };
    expect(driftOf(offset(0, 0.5, 0), bare)).toEqual({ java: 16, bedrock: null, editions: null });
  });
});

describe('what is not an effect’s place', () => {
  const rising = flying([0, 1, 0], 3);
  it.each([
    ['the tick that a loop sleeps on Java', { ...rising, ...looping({ active_time: 0.5 }) }],
    ['the server’s caps', { ...rising, ...stream(1000) }],
    ['the file’s cap', { ...rising, ...stream(100, 7) }],
    [
      'chance that only Bedrock draws',
      {
        ...flying(['math.random(0, 1)', 1, 0]),
        particle_appearance_tinting: { color: [1, 1, 1, 'math.random(0, 1)'] },
      },
    ],
  ])('leaves out %s', (_, components) => {
    const animations = [emitting('idle', [particleKeyOf(0), particleKeyOf(0.3)])];
    expect(driftOf(components, { animations })).toEqual(NONE);
  });

  const around = (angle, radius) => [`math.cos(${angle}) * ${radius}`, 0, `math.sin(${angle}) * ${radius}`];
  it.each([
    ['a sphere', { ...flying(), emitter_shape_point: undefined, emitter_shape_sphere: { radius: 2 } }],
    ['a burst from a point', flying(undefined, 5)],
    ['a spray', flying(['math.random(-1, 1)', 'math.random(-1, 1)', 1], 'math.random(1, 9)')],
    ['a ring', offset(...around('v.particle_random_1 * 360', 3))],
    ['a ring of any width', offset(...around('v.particle_random_1 * 720', 'v.particle_random_2 * 3'))],
    ['an emitter’s chance', offset('v.emitter_random_1 * 2 - 1', 0, 0)],
  ])('leaves out the mirroring of %s', (_, components) => {
    expect(driftOf(components)).toEqual(NONE);
  });

  it('finds the middle of what is left to chance', () => {
    expect(driftOf(offset('math.random(-1, 2)', 0, 0)).java).toBeCloseTo(16, 2);
    expect(driftOf(offset('math.pow(v.particle_random_1, 2) * 3', 0, 0)).java).toBeCloseTo(32, 0);
    expect(driftOf(offset('math.cos(v.particle_random_1 * 360) + 0.25', 0, 0)).java).toBeCloseTo(8, 1);
  });
});

describe('an effect that a view lacks', () => {
  it.each([
    ['is not found', {}, { files: { 'spark.json': undefined } }, UNMEASURED],
    ['is turned off', {}, { server: { particleEffectsEnabled: false } }, UNMEASURED],
    ['emits nothing', { emitter_rate_instant: { num_particles: 0 } }, {}, UNMEASURED],
    ['is refused by the server', offset('math.sign(1)', 0, 0), {}, { ...UNMEASURED, bedrock: 0 }],
    [
      'is not sent to Bedrock',
      {},
      { server: { sendCustomModelsToBedrockClientsV2: false } },
      { ...UNMEASURED, java: 0 },
    ],
  ])('has no figure there when it %s', (_, components, options, expected) => {
    expect(driftOf(components, options)).toEqual(expected);
  });
});

it('gives up on an effect that is too heavy to play', () => {
  const heavy = {
    emitter_rate_instant: { num_particles: 1e6 },
    ...offset(`v.i = v.i + 1; return math.random(0, 1)${' + v.i'.repeat(400)};`, 0, 0),
  };
  expect(driftOf(heavy)).toEqual(UNMEASURED);
});

it('measures the entity’s box from its middle, where baking puts Java’s point', () => {
  const [before, after] = [false, true].map((bake) => measured({ emitter_shape_entity_aabb: {} }, { bake })[0]);
  expect(before).toMatchObject({ effectDrift: { java: 16 }, worstEffect: { causes: ['effect-drifts'] } });
  expect(after.effectDrift.java).toBe(0);
});

it('names the cause where Java carries along an emitter that is not bound', () => {
  const body = [keyOf('position', 0, [0, 0, 0]), keyOf('position', 1, [16, 0, 0])];
  const keys = [particleKeyOf(0, { locator: 'tip', bind_to_actor: false })];
  const animations = [emitting('idle', keys, { body, length: 2 })];
  const [idle] = measured({ emitter_local_space: { position: true } }, { animations, bake: true });
  expect(idle).toMatchObject({ effectDrift: { java: 16 }, worstEffect: { causes: ['particle-java-unsupported'] } });
});
