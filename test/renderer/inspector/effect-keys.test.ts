import { expect, test } from 'vitest';
import { isKeyedIn, keyNaming } from '../../../renderer/inspector/effects/effect-keys';

const FOX = {
  source: {
    file: 'mobs/fox.bbmodel',
    animations: [{ particleKeys: [{ effect: 'fire', file: 'C:\\art\\flame.json' }] }],
  },
  effects: { effects: [{ name: 'fire', file: 'mobs/flame.json' }] },
};

test.each([
  ['mobs/Particles/puff.particle.json', { effect: 'puff', file: 'Particles/puff.particle.json' }],
  ['mobs/flame.json', { effect: 'fire', file: 'flame.json' }],
  ['mobs/fire.json', { effect: 'fire_2', file: 'fire.json' }],
  ['mobs/particles/flame.json', undefined],
  ['props/puff.json', undefined],
])('a new key names %s so that the server finds that file and no other', (file, naming) => {
  expect(keyNaming(file, FOX, ['mobs/flame.json', file])).toEqual(naming);
});

test('a key asks for its file even while that does not load', () => {
  const broken = { ...FOX, effects: { effects: [] } };
  expect(['mobs/flame.json', 'mobs/puff.json'].map((file) => isKeyedIn(file, broken))).toEqual([true, false]);
});
