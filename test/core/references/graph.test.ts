import { describe, expect, it } from 'vitest';
import { pngOf } from '#test/support/models';
import { effectWith } from '#test/support/references';
import { SPARKING, TYPED, graphOf } from './projects';

describe('uses and used by', () => {
  const files = {
    ...SPARKING,
    ...TYPED,
    'm.json': {},
    'm.yml': '',
    'project.diptych': 'mute = [{ file = "m.bbmodel" }]',
  };

  it.each([
    ['mobs/fox.bbmodel', ['mobs/particles/spark.json'], []],
    ['mobs/particles/spark.json', ['mobs/particles/glow.png'], ['mobs/fox.bbmodel']],
    ['mobs/particles/glow.png', [], ['mobs/particles/spark.json']],
    ['m.bbmodel', ['m.json', 'm.yml'], ['ogre.boss', 'project.diptych']],
    ['ogre.boss', ['m.bbmodel'], []],
    ['types/boss.type', [], []],
  ])('of %s', (file, uses, usedBy) => expect(graphOf(files).around(file)).toMatchObject({ uses, usedBy }));

  it('tells apart a file’s type, which it does not name', () => {
    expect(graphOf(files).around('ogre.boss').describedBy).toEqual(['types/boss.type']);
    expect(graphOf(files).around('types/boss.type').describes).toEqual(['ogre.boss']);
  });

  it('finds the texture of an effect that no model plays', () => {
    const files = { 'particles/spark.json': effectWith('glow'), 'glow.png': pngOf() };
    expect(graphOf(files).around('glow.png').usedBy).toEqual(['particles/spark.json']);
  });

  it('counts a broken effect, which should still be found once it is repaired', () => {
    const files = { ...SPARKING, 'mobs/particles/spark.json': '{ "particle_effect": {' };
    expect(graphOf(files).around('mobs/fox.bbmodel').uses).toEqual(['mobs/particles/spark.json']);
  });
});
