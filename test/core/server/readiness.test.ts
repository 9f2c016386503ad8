import { expect, test } from 'vitest';
import { incompleteMobs } from '#core/project/incomplete-mobs';
import { convert, problemsWith } from '#test/support/host';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '#test/support/models';

const tracks = { body: [keyOf('position', 0, [0, 0, 0]), keyOf('position', 0.5, [0, 4, 0])] };
const named = (names, fields) => modelOf({ animations: names.map((name) => animationOf(name, { tracks })), ...fields });
const EQUIPPED = {
  elements: [cubeOf(), cubeOf('bounds', { from: [-4, 0, -4], to: [4, 24, 4] })],
  outliner: [
    groupOf('body', ['box', ...['h_head', 'm_front', 'm_back', 'tag_name'].map((name) => groupOf(name, []))]),
    groupOf('hitbox', ['bounds']),
  ],
};

function played(names, release) {
  const { states, attacks } = convert(named(names), { server: { release } }).summary.readiness;
  return Object.fromEntries([...states, ...attacks].flatMap(({ label, plays }) => (plays ? [[label, plays]] : [])));
}

test.each([false, true])('finds a mob’s hitbox, name tag, head and seats, with bake = %s', (bake) => {
  const { readiness } = convert(named(['idle', 'walk'], EQUIPPED), { bake }).summary;
  expect(readiness).toMatchObject({ isMob: true, hitbox: [8, 24, 8], nameTag: 'bone', heads: 1, seats: 2 });
});

test.each([
  ['2.10.1', ['idle', 'walk', 'Death', 'long_idle'], { Idle: 'idle', Walk: 'walk' }],
  ['2.10.1', ['walk'], {}],
  ['2.15.0', ['walk', 'long_idle', 'swim'], { Walk: 'walk', 'Long idle': 'long_idle' }],
  ['2.16.0', ['idle.long', 'long_idle', 'swim'], { 'Long idle': 'idle.long', Swim: 'swim' }],
  ['2.10.1', ['attack', 'attack_ranged'], { Melee: 'attack', Ranged: 'attack_ranged' }],
  ['2.15.0', ['spawn', 'attack.melee', 'Attack'], { Spawn: 'spawn' }],
  ['2.16.0', ['idle', 'attack.melee', 'attack'], { Idle: 'idle', Melee: 'attack.melee', Ranged: 'attack' }],
])('on %s, of %j these play: %j', (release, names, expected) => expect(played(names, release)).toEqual(expected));

test('what a walker lacks is a note, and what a boss lacks is a warning, even if it never walks', () => {
  const gaps = (model, { bosses = [], release = '2.10.1' } = {}) =>
    incompleteMobs([convert(model, { server: { release } })], new Map(bosses)).map(
      ({ severity, fault }) => `${severity} ${fault}`,
    );
  expect(gaps(named(['idle', 'walk']))).toEqual(['info hitbox', 'info attack', 'info name-tag']);
  expect(gaps(named(['idle', 'walk', 'attack']), { release: '2.15.0' })).toEqual(['info hitbox']);
  expect(gaps(named(['idle', 'walk', 'attack_melee'], EQUIPPED))).toEqual([]);
  expect(gaps(named(['idle']))).toEqual([]);
  expect(gaps(named(['idle', 'bite'], EQUIPPED), { bosses: [['m', ['boss.yml']]] })).toEqual(['warning attack']);
});

test.each([
  [0, ['swing'], { files: { 'm.yml': 'material: STICK' } }],
  [0, ['swing'], { files: { 'm.yml': 'scripts: []' }, server: { particleEffectsEnabled: false } }],
  [0, ['swing'], { files: { 'm.json': { elements: [] } } }],
  [0, ['ring'], { file: 'packs/Town_Props/bell.bbmodel' }],
  [0, ['open', 'close'], {}],
  [1, ['open'], {}],
  [1, ['ring'], { file: 'toadstools/bell.bbmodel' }],
  [1, ['open', 'close', 'attack'], { file: 'chests/mimic.bbmodel' }],
])('gives %i notes that nothing plays at first for %j with %j', (count, names, options) => {
  expect(problemsWith('no-start-state', convert(named(names), options))).toHaveLength(count);
});
