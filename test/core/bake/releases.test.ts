import { describe, expect, it } from 'vitest';
import { writtenHeights } from '#core/model/geometry';
import { SIDES } from '#core/model/model';
import { counts } from '#core/problems/problem';
import { convert, preview, problemsWith, read } from '#test/support/host';
import { mismatches } from '#test/support/looks';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '#test/support/models';
import { about, alone, inScenario, rigOf, watch } from '#test/support/playback';
import { CURRENT, moving, on, tracksIn, turn } from './rigs';

const served = (json, settings = CURRENT) => preview(json, settings).served;
const codesLeft = (json, settings = CURRENT) =>
  convert(json, settings)
    .problems.filter(counts)
    .map(({ code }) => code);
const REMOVED = Object.fromEntries(SIDES.map((side) => [side, { texture: null }]));
const SWAY = 'math.sin(q.life_time * 200) * 30';
const isLive = (json, settings) => JSON.stringify(tracksIn(served(json, settings), 'idle')).includes('life_time');

describe('Molang that reads the game', () => {
  it.each(['java', 'bedrock'])('goes on reading it on %s, with its weight and its placeholders', (view) => {
    const json = {
      ...moving([keyOf('position', 0, [0, 'q.is_moving * v.lift + 2', 0])], { blend_weight: '0.5' }),
      variable_placeholders: 'v.lift = 6\nq.is_moving = 1',
    };
    const played = watch(
      view,
      json,
      inScenario([{ tick: 8, type: 'move', velocity: { x: 0.1, y: 0, z: 0 }, onGround: true }]),
      CURRENT,
    );
    expect([played.pivot('body', 6), played.pivot('body', 12)]).toEqual([about([0, 1, 0]), about([0, 4, 0])]);
    expect(convert(json, CURRENT).problems.filter(counts)).toMatchObject([
      { code: 'bake-value-assumed', places: [{ detail: 'variable.lift as 6' }] },
    ]);
  });

  it.each(['4.10', '5.0'])('stays right through joints and a head, in format %s', (version) => {
    const hips = [
      turn(0, [SWAY, `t.a = ${SWAY}; return t.a / 2;`, 5], { interpolation: 'bezier' }),
      turn(0.3, [10, '', SWAY], { interpolation: 'catmullrom' }),
      keyOf('position', 0, ['q.life_time * 4', 0, 1]),
      keyOf('scale', 0, Array(3).fill('1 + q.life_time')),
    ];
    const json = rigOf(
      {
        hips: { rotation: [10, 20, 30] },
        h_head: { parent: 'hips', origin: [0, 8, 0], from: [0, 8, 0], to: [4, 12, 4] },
      },
      { version, animations: [animationOf('idle', { length: 0.4, tracks: { hips }, blend_weight: '0.8' })] },
    );
    expect(isLive(json)).toBe(true);
    expect(mismatches(preview(json, CURRENT))).toEqual([]);
  });

  it('keeps a loop of no length moving', () => {
    const json = moving([keyOf('position', 0, [0, 'q.anim_time * 20', 0])], { length: 0 });
    expect(watch('java', json, inScenario([]), CURRENT).pivot('body', 7)).toEqual(about([0, 7, 0]));
    expect(problemsWith('bake-value-assumed', convert(json, CURRENT))).toEqual([]);
  });

  const smooth = [turn(0, [SWAY, 0, 0], { interpolation: 'catmullrom' }), turn(0.4, [0, 0, 0])];
  it.each([
    ['on a release that runs none', [turn(0, [SWAY, 0, 0])], on('2.10')],
    ['with a random number', [turn(0, [SWAY, 'math.random(0, 9)', 0])], CURRENT],
    ['with a variable that it steps', [turn(0, [`v.a = v.a + 1; return v.a + ${SWAY};`, 0, 0])], CURRENT],
    ['on a curve, for the server’s own pack', smooth, on('2.16', { pack: 'own' })],
  ])('is baked %s', (_, keys, settings) => {
    expect(isLive(moving(keys), settings)).toBe(false);
    expect(mismatches(preview(moving(keys), settings))).toEqual([]);
  });
});

it.each([
  ['a quarter turn', moving([], {}, { rotation: [90, 0, 0] })],
  ['squash and stretch', moving([keyOf('scale', 0, [1, 3, 1])], {}, { rotation: [35, 0, 0] })],
])('adds no helper for %s where the server reads angles right', (_, json) => {
  expect([on('2.10'), CURRENT].map((settings) => served(json, settings).bones.length > 2)).toEqual([true, false]);
  expect(mismatches(preview(json, CURRENT))).toEqual([]);
});

it('leaves a flat bone flat, and no drift in a mirror, where the server reads angles right', () => {
  const flat = moving([keyOf('scale', 0, [0, 1, 1])]);
  expect(tracksIn(served(flat), 'idle').body.scale[0].pre).toEqual([0, 1, 1]);
  const mirrored = moving([keyOf('scale', 0, [2, -1, 3])], {}, { rotation: [20, 30, 40] });
  expect([codesLeft(mirrored, on('2.10')), codesLeft(mirrored)]).toEqual([['bake-drift-remains'], []]);
});

it.each([
  ['an inflated cube', [cubeOf('box', { inflate: 2 })]],
  ['an upright cube that is laid down', [cubeOf('box', { from: [0, -6, 0], to: [4, 30, 4], rotation: [90, 0, 0] })]],
  ['a cube that is left out', [cubeOf('box'), cubeOf('ghost', { from: [0, 30, 0], to: [1, 40, 1], faces: REMOVED })]],
])('keeps the nameplate and the lean’s pivot of %s, at no cost in entities', (_, elements) => {
  const json = modelOf({ elements });
  expect(writtenHeights(served(json))).toEqual(writtenHeights(read(json)));
  const [plain, baked] = [false, true].map((bake) => watch('java', json, alone(), { ...CURRENT, bake }).playback);
  expect([...baked.nameTags[0].position]).toEqual(about([...plain.nameTags[0].position]));
  expect(convert(json, CURRENT).summary.cost.entities).toBe(1);
  expect(mismatches(preview(json, CURRENT))).toEqual([]);
});

it('saves a model that the server refuses for its bones’ names', () => {
  const outliner = ['Arm', 'arm'].map((name) => groupOf(name, [name]));
  const json = modelOf({ elements: [cubeOf('Arm'), cubeOf('arm')], outliner });
  const conversion = convert(json, CURRENT);
  expect(problemsWith('bone-name-clash', conversion)).toMatchObject([{ baking: 'solved' }]);
  expect(convert(conversion.serverFiles['m.fmmodel'], { ...CURRENT, bake: false }).problems).toEqual([]);
});
