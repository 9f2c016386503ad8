// The files in format-1/ are as users have stored them. Never edit them or what they mean: a new format gets a new folder.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { controlOf } from '#core/data/forms/controls';
import { membersOf, rootField } from '#core/data/forms/field';
import { parseSjson } from '#core/data/sjson/parse';
import { readScenario } from '#core/server/read-scenario';
import { loadSettings } from '#core/settings/load';
import { snapshotOf } from '#test/support/cli';
import { checked, readAs, registryOf } from '#test/support/types';

const FILES = Object.fromEntries(
  Object.entries(snapshotOf(join(import.meta.dirname, 'format-1'))).map(([path, base64]) => [path, atob(base64)]),
);
const TYPES = registryOf(Object.fromEntries(Object.entries(FILES).filter(([path]) => path.startsWith('types/'))));

test('settings open whole', () => {
  const server = {
    pack: 'diptych',
    curves: 'blockbench',
    particleEffectsEnabled: false,
    maxParticlesPerEmitter: 50,
    maxParticlesPerViewer: 200,
    sendCustomModelsToBedrockClientsV2: false,
    filmicMode: true,
  };
  const settings = {
    minecraft: '1.21.8',
    packId: 'my-server',
    bake: true,
    optimize: true,
    merge: ['packs/base.zip', 'packs/extra'],
    mute: [
      { code: 'bone-flips', file: '' },
      { code: 'file-stray', file: 'notes.txt' },
    ],
    server,
  };
  const legacy = { ...settings, minecraft: '1.21.4', bake: false, mute: [], server: { ...server, pack: 'own' } };
  const loaded = loadSettings(FILES['project.diptych']);
  expect(loaded).toMatchObject({ settings, problems: [] });
  expect([...loaded.profiles]).toMatchObject([['legacy', legacy]]);
});

test('a scenario opens whole', () => {
  const events = [
    { tick: 1, type: 'move', velocity: { x: 0.1, y: -0.2, z: 0.3 }, onGround: false },
    { tick: 2, type: 'play', animation: 'open', blend: true, loop: true },
    { tick: 3, type: 'stop' },
    { tick: 4, type: 'attack' },
    { tick: 5, type: 'sneak', on: false },
    { tick: 6, type: 'look', yaw: 30, pitch: -15 },
    { tick: 7, type: 'viewers', count: 0 },
    { tick: 8, type: 'kill' },
    { tick: 9, type: 'remove' },
    { tick: 0, type: 'move', velocity: { x: 0, y: 0, z: 0 }, onGround: true },
    { tick: 0, type: 'play', animation: '', blend: false, loop: false },
    { tick: 0, type: 'sneak', on: true },
    { tick: 0, type: 'look', yaw: 0, pitch: 0 },
    { tick: 0, type: 'viewers', count: 1 },
  ];
  expect(readScenario('every-event.scenario', FILES['every-event.scenario'])).toMatchObject({
    scenario: { kind: 'disguise', ticks: 120, events },
    problems: [],
  });
});

test('type files open whole, and give their data the same meaning', () => {
  expect(checked(FILES).problems).toEqual([]);
  expect(TYPES.companionsOf('ogre.boss')).toEqual(['ogre.txt', 'ogre.png', 'ogre.svg']);
  expect(readAs(TYPES.type('types/boss'), FILES['mobs/ogre.boss']).value).toEqual({
    id: '123e4567-e89b-42d3-a456-426614174000',
    awake: true,
    tame: false,
    health: 50,
    level: 3,
    speed: 0,
    story: 'Two\n"lines".',
    sound: '',
    wobble: '',
    excuse: '',
    rank: 'elite',
    lives: 3,
    pair: ['a', 'b'],
    tags: ['big', 'green'],
    loot: { 'gold coin': 80 },
    notes: { $resource_name: 'mobs/ogre', $resource_type: 'txt' },
    parts: [{ type: 'types/lamp', lumens: 2 }],
    act: { do: 'shout', words: 'Out!' },
    reach: { min: 1, max: 2 },
    shape: { form: 'ball', radius: 4 },
    extra: [null, { a: true }],
    size: { x: 0, y: 0 },
    spawn: { x: 0, y: 64, z: 0 },
    plane: { x: 0, y: 0, z: 0, w: 0 },
    turn: { x: 0, y: 0, z: 0, w: 1 },
    facing: [0, 0, 0],
    glow: { rgb: [0, 0, 0], alpha: 1, intensity: 1 },
    guards: [],
  });
});

test('every control that they name is still there', () => {
  const fields = membersOf(rootField(TYPES.type('types/boss'), parseSjson(FILES['mobs/ogre.boss']).root));
  expect(fields.slice(0, 2).map(({ label }) => label)).toEqual(['Health', 'Level']);
  expect(fields.flatMap((field) => controlOf(field).note ?? [])).toEqual([]);
});
