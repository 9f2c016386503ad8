import { expect, it } from 'vitest';
import { largestSaving } from '#core/project/savings';
import { convert } from '#test/support/host';
import { animationOf, keyOf, textureOf } from '#test/support/models';
import { legOf, rigOf } from '#test/support/playback';

const swing = (until) => [keyOf('rotation', 0, [0, 0, 0]), keyOf('rotation', until, [40, 0, 0])];
const BONES = {
  body: {},
  arm: { parent: 'body' },
  hand: { parent: 'arm' },
  b_guide: { parent: 'arm' },
  tail: { parent: 'body' },
};
const costOf = (json, settings) => convert(json, settings).summary.cost;
const playing = (tracks, length = 1.05) => rigOf(BONES, { animations: [animationOf('idle', { length, tracks })] });

it('counts the entities that change in a tick, with those that they carry', () => {
  const perTick = (tracks) => costOf(playing(tracks)).changing[0].perTick;
  expect(perTick({ arm: swing(1) })).toBe(2);
  expect(perTick({ arm: swing(0.5) })).toBe(1);
  expect(perTick({ body: swing(0.5), hand: swing(1) })).toBe(2.5);
  expect(perTick({ body: [keyOf('rotation', 0, [40, 0, 0])] })).toBe(0);
});

it('counts the bones that IK moves', () => {
  const json = legOf();
  json.animations[0].animators.goal.keyframes.push(keyOf('position', 1, [0, 6, 0]));
  expect(costOf(json).changing).toEqual([{ animation: 'kick', perTick: 2 }]);
});

it('counts the entities that never move apart, and the textures that are used', () => {
  const textures = [textureOf({ width: 32 }), textureOf({ name: 'unused.png', width: 64 })];
  expect(costOf({ ...playing({ arm: swing(1) }), textures })).toMatchObject({
    entities: 4,
    stillEntities: 2,
    particles: 0,
    textureBytes: 4 * 32 * 32,
  });
});

it.each([
  ['bones that only hang on another', BONES, { arm: swing(1) }, []],
  [
    'a bone that is keyed at rest',
    BONES,
    { arm: swing(1), tail: [keyOf('position', 0, [0, 0, 0])], hand: swing(1) },
    [],
  ],
  ['a head', { ...BONES, h_head: { parent: 'body' } }, {}, []],
  ['a bone that is kept', BONES, {}, ['Hand']],
])('promises what compacting then saves, with %s', (_, bones, tracks, keepBones) => {
  const json = rigOf(bones, { animations: [animationOf('idle', { length: 1, tracks })] });
  const { entities, stillEntities } = costOf(json, { keepBones });
  expect(stillEntities).toBeGreaterThan(0);
  expect(costOf(json, { keepBones, bake: true, compact: true }).entities).toBe(entities - stillEntities);
});

it('counts particles at their peak, within the server’s cap', () => {
  const components = {
    'minecraft:emitter_rate_instant': { num_particles: 30 },
    'minecraft:emitter_lifetime_once': { active_time: 1 },
    'minecraft:particle_lifetime_expression': { max_lifetime: 0.5 },
  };
  const files = { 'puff.json': { particle_effect: { description: { identifier: 'a:puff' }, components } } };
  const json = playing({});
  const keyframes = [{ channel: 'particle', time: 0, data_points: [{ effect: 'puff' }] }];
  json.animations[0].animators.effects = { type: 'effect', keyframes };
  expect(costOf(json, { files }).particles).toBe(30);
  expect(costOf(json, { files, server: { maxParticlesPerEmitter: 12 } }).particles).toBe(12);
});

it('gives the source’s cost beside the baked one', () => {
  const json = rigOf(
    { arm: {} },
    { animations: [animationOf('idle', { tracks: { arm: [keyOf('position', 0, ['q.anim_time', 0, 0])] } })] },
  );
  const { cost, costBeforeBaking } = convert(json, { bake: true }).summary;
  expect([costBeforeBaking, cost].map(({ changing }) => changing[0].perTick)).toEqual([0, 1]);
});

it.each([
  [{ stillEntities: 5, particles: 4 }, false, /^Compact it: up to 5 of its 9 entities/],
  [{ stillEntities: 5, particles: 4 }, true, /^Emit fewer.* up to 4 /],
  [{ changing: [{ animation: 'idle', perTick: 8 }], particles: 3 }, false, /^Move fewer bones in "idle".* 8 entities/],
  [{ textureBytes: 4e6 }, false, /^Shrink its textures: they take 4\.0 MB/],
  [{}, false, /^nothing$/],
])('says what would save most: %o, compacted %s', (fields, compacted, advice) => {
  const cost = { entities: 9, stillEntities: 0, changing: [], particles: 0, textureBytes: 1024, ...fields };
  expect(largestSaving(cost, compacted)?.advice ?? 'nothing').toMatch(advice);
});
