import { describe, expect, it } from 'vitest';
import { largestDrift } from '#core/compare/drift';
import { measureDrift } from '#core/compare/measure';
import { convert, preview } from '#test/support/host';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '#test/support/models';
import { about, alone, watch } from '#test/support/playback';
import { BAKE, moving, SWING, turn } from './rigs';

describe('baking keeps', () => {
  it('the first of two keys at one time, which Blockbench plays, where the server would take the last', () => {
    const json = moving([keyOf('position', 0, [0, 2, 0]), keyOf('position', 0, [0, 9, 0])]);
    const heights = (options) =>
      preview(json, options).served.animations[0].tracks[0].keys.position.map((key) => key.pre[1]);
    expect(heights(BAKE)).toEqual([2]);
    expect(largestDrift(measureDrift(preview(json))[0].drift)).toBeCloseTo(7);
    expect(largestDrift(measureDrift(preview(json, BAKE))[0].drift)).toBeCloseTo(0);
  });

  const markers = modelOf({
    elements: [
      cubeOf(),
      cubeOf('hit', { to: [15, 30, 14] }),
      cubeOf('saddle'),
      { type: 'locator', name: 'tip', uuid: 'tip', position: [1, 2, 3] },
    ],
    outliner: [
      groupOf('hitbox', ['hit']),
      groupOf('Body', [
        'box',
        'tip',
        groupOf('m_seat', ['saddle', groupOf('strap', [])]),
        groupOf('tag_name', [], { origin: [0, 20, 0], rotation: [10, 0, 0] }),
      ]),
    ],
    animations: [
      animationOf('idle', {
        tracks: {
          Body: SWING,
          tag_name: SWING,
          effects: [{ channel: 'particle', time: 0.2, data_points: [{ effect: 'spark', locator: 'tip' }] }],
        },
      }),
    ],
  });

  it('names, uuids, locators, the hitbox and effect keys', () => {
    const { source, served } = preview(markers, BAKE);
    expect(served.bones.map(({ name }) => name)).toEqual(expect.arrayContaining(source.bones.map(({ name }) => name)));
    expect(served.bones.find(({ name }) => name === 'Body')).toMatchObject({
      cubes: [{ uuid: 'box' }],
      locators: source.bones[1].locators,
    });
    expect(served.hitbox.cube).toMatchObject({ from: [-1, 0, -2], to: [15, 30, 14] });
    expect(served.animations).toMatchObject([{ name: 'idle', particleKeys: source.animations[0].particleKeys }]);
  });

  it.each(['C:\\Users\\me\\Flame.json', '/Users/me/Flame.json '])('only the last part of the path %s', (file) => {
    const key = { channel: 'particle', time: 0, data_points: [{ effect: 'spark', file }] };
    const { served } = preview(modelOf({ animations: [animationOf('idle', { tracks: { effects: [key] } })] }), BAKE);
    expect(served.animations[0].particleKeys[0].file).toBe('Flame.json');
  });

  it('seats and name tags where they were', () => {
    const [before, after] = [{}, BAKE].map((settings) => {
      const { playback } = watch('java', markers, alone(), settings);
      playback.seek(7);
      return [...playback.seats, ...playback.nameTags].flatMap(({ position }) => [...position]);
    });
    expect(before).toHaveLength(6);
    expect(after).toEqual(about(before, 1));
  });

  it('a model that needs nothing as it is', () => {
    const json = moving([turn(0, [0, 0, 0]), turn(0.25, [10, 20, 30])]);
    expect(convert(json, BAKE).files).toEqual(convert(json).files);
  });

  it('the same model for every client, with its companions under its id', () => {
    const files = { 'mobs/Big Fox.JSON': { elements: [] }, 'mobs/Big Fox.yml': 'name: Fox' };
    const [old, recent] = ['1.21.4', '26.1'].map(
      (minecraft) => convert(markers, { ...BAKE, minecraft, file: 'mobs/Big Fox.bbmodel', files }).serverFiles,
    );
    expect(Object.keys(old).sort()).toEqual(['mobs/big_fox.fmmodel', 'mobs/big_fox.json', 'mobs/big_fox.yml']);
    expect(old).toEqual(recent);
  });

  it('the .yml that a bow’s states share, under their new name', () => {
    const options = { ...BAKE, file: 'Yew Bow_idle.bbmodel', files: { 'Yew Bow.yml': 'material: BOW' } };
    expect(Object.keys(convert(modelOf(), options).serverFiles)).toEqual(['yew_bow.yml', 'yew_bow_idle.fmmodel']);
  });
});
