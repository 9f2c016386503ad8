import { describe, expect, it } from 'vitest';
import { convert, preview, problemsWith, read } from '#test/support/host';
import { animationOf, cubeOf, groupOf, keyOf, modelOf, textureOf } from '#test/support/models';
import { releaseOf } from '#core/releases/releases';

const on = (release, settings = {}) => ({ ...settings, server: { release } });
const serious = ({ problems }) =>
  problems.filter(({ severity, baking }) => severity !== 'info' && baking !== 'solved').map(({ code }) => code);
const lift = keyOf('position', 0, [0, 4, 0]);
const idle = (keys, fields) => modelOf({ animations: [animationOf('idle', { tracks: { body: keys }, ...fields })] });

function framesOn(release, json, settings) {
  const played = preview(json, on(release, settings));
  const [{ duration, bones }] = releaseOf(played.settings).sample(played.served);
  return { duration, keyedBones: bones.size };
}

describe('a flaw costs what the release says', () => {
  const bare = modelOf({ textures: undefined });
  const loose = idle([lift], { loop: 'ping-pong' });
  const without = (field) => modelOf({ animations: [{ ...animationOf('idle'), [field]: undefined }] });

  it.each([
    ['no textures', bare, true, false],
    ['an unknown loop mode', loose, true, false],
    ['no loop mode', without('loop'), true, true],
    ['no length', without('length'), false, true],
  ])('%s', (_, json, ...refused) => {
    const isRefused = (release) => serious(convert(json, on(release))).includes('server-rejects-file');
    expect(['2.10', '2.15'].map(isRefused)).toEqual(refused);
  });

  it('an animation with an unknown loop mode keeps its name and loses its frames, until it is baked', () => {
    const conversion = convert(loose, on('2.15'));
    expect(conversion.summary.animations).toEqual(['idle']);
    expect(problemsWith('timeline-malformed', conversion)).toMatchObject([
      { message: expect.stringContaining('unknown loop mode'), baking: 'available' },
    ]);
    expect(framesOn('2.15', loose).duration).toBe(0);
    expect(framesOn('2.15', loose, { bake: true })).toMatchObject({ keyedBones: 1 });
  });

  it.each([
    ['an unknown channel', keyOf('glow', 0, [1, 1, 1]), 'keyframe-channel-unknown'],
    ['no data point', keyOf('scale', 0, [], { data_points: [] }), 'timeline-malformed'],
    ['no z', keyOf('scale', 0, [1, 1]), 'timeline-malformed'],
  ])('a key with %s drops the whole track from 2.15', (_, key, code) => {
    const json = idle([lift, key]);
    expect(['2.10', '2.15'].map((release) => framesOn(release, json).keyedBones)).toEqual([1, 0]);
    expect(convert(json, on('2.15')).problems).toMatchObject([{ code, severity: 'error', baking: 'available' }]);
    expect(framesOn('2.15', json, { bake: true }).keyedBones).toBe(1);
    expect(serious(convert(json, on('2.15', { bake: true })))).toEqual([]);
  });
});

it('Override is on only for the value true', () => {
  const overrides = [true, 'true', 1, undefined].map((override) => read(idle([], { override })).animations[0].override);
  expect(overrides).toEqual([true, false, false, false]);
});

it('from 2.15 a texture is numbered after its name is cleaned, and none replaces another', () => {
  const json = modelOf({ textures: ['a b', 'a_b.PNG', 'A_b.jpg'].map((name) => textureOf({ name })) });
  expect(preview(json, on('2.15')).served.textures.map(({ packName }) => packName)).toEqual(['a_b', 'a_b_1', 'a_b_2']);
  const faults = (release) => problemsWith('server-pack-differs', convert(json, on(release))).map(({ fault }) => fault);
  expect([faults('2.10'), faults('2.15')]).toEqual([['texture-names'], []]);
});

it('from 2.15 a particle key finds its locator in any case', () => {
  const key = { channel: 'particle', time: 0, data_points: [{ effect: 'spark', locator: 'TIP' }] };
  const json = modelOf({
    elements: [cubeOf(), { type: 'locator', name: 'tip', uuid: 'tip', position: [0, 8, 0] }],
    animations: [animationOf('idle', { tracks: { effects: [key] } })],
  });
  const locatorOn = (release) => preview(json, on(release)).served.animations[0].particleKeys[0].locator;
  expect(['2.10', '2.15'].map(locatorOn)).toEqual(['TIP', 'tip']);
});

it('a fault in how the server’s own pack writes a cube is unconfirmed from 2.15', () => {
  const isDoubted = (json, release) =>
    problemsWith('server-pack-differs', convert(json, on(release)))[0].message.includes('unconfirmed');
  const turned = modelOf({ elements: [cubeOf('box', { rotation: [10, 20, 0] })] });
  expect(['2.10', '2.15', '2.16'].map((release) => isDoubted(turned, release))).toEqual([false, true, true]);
  expect(isDoubted(modelOf({ elements: [cubeOf(), cubeOf('ghost', { export: false })] }), '2.15')).toBe(true);
  expect(isDoubted(modelOf({ outliner: [groupOf('body', ['box'], { export: false })] }), '2.15')).toBe(false);
});
