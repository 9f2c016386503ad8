import { describe, expect, it } from 'vitest';
import { counts } from '#core/problems/problem';
import { convert, problemsWith } from '#test/support/host';
import { animationOf, groupOf, keyOf, modelOf } from '#test/support/models';
import { rigOf } from '#test/support/playback';
import { BAKE, CURRENT, moving, SWING, turn, turnedCubes } from './rigs';

describe('baking reports', () => {
  it('what it can solve, which then no longer counts', () => {
    const json = moving([turn(0, ['q.anim_time', '1,5', 0])]);
    expect(convert(json).problems.map(({ baking }) => baking)).toEqual(['available', undefined]);
    expect(convert(json, BAKE).problems.filter(counts)).toMatchObject([{ message: expect.stringContaining('"1,5"') }]);
  });

  const codesLeft = (json, settings) =>
    convert(json, { ...BAKE, ...settings })
      .problems.filter(counts)
      .map(({ code }) => code);

  it.each([
    ['keyframe-data-ignored', moving([SWING[0], { ...SWING[1], easing: 'easeInQuad' }])],
    ['timeline-malformed', moving([turn('soon', [1, 0, 0])])],
    ['timeline-malformed', moving(SWING, { length: 'long' })],
    ['format-version-missing', modelOf({ version: null })],
  ])('%s, where it cannot solve that', (code, json) => {
    expect(convert(json).problems.map(({ baking }) => baking)).toEqual([undefined]);
    expect(codesLeft(json)).toEqual([code]);
  });

  it('that it is what takes a model past a limit', () => {
    const heads = Array.from({ length: 100 }).reduce((children, _, i) => [groupOf(`h_${i}`, children)], ['box']);
    expect(convert(modelOf({ outliner: heads }), BAKE).problems).toMatchObject([
      { code: 'file-too-large', message: expect.stringMatching(/^Baking .* nested groups/) },
    ]);
  });

  it('a repeated animation name as that, not as drift', () => {
    const animations = [SWING, []].map((body) => animationOf('idle', { tracks: { body } }));
    expect(codesLeft(modelOf({ animations }))).toEqual(['animation-name-clash']);
  });

  it('names that differ only in case as that, not as drift', () => {
    const angles = { idle: 0, wave: 'q.modified_distance_moved + 20', Wave: 40 };
    const animations = Object.entries(angles).map(([name, x]) =>
      animationOf(name, { tracks: { body: [turn(0, [x, 0, 0])] } }),
    );
    const { problems } = convert(modelOf({ animations }), { ...CURRENT, bake: true });
    expect(problems.map(({ code }) => code)).toEqual(['animation-name-clash']);
  });

  it('a loop mode by the baked motion', () => {
    expect(codesLeft(moving([turn(0, ['q.anim_time * 40', 0, 0])], { loop: 'once' }))).toEqual(['loop-mode-differs']);
    expect(codesLeft(moving([turn(0, [9, 0, 0]), turn(0.5, [0, 0, 0])], { name: 'spawn', loop: 'once' }))).toEqual([]);
  });

  it('old clients’ angles by the baked cubes, on the author’s bones', () => {
    const old = { minecraft: '1.21.4' };
    expect(codesLeft(turnedCubes([22.5, 45, 0]), old)).toEqual([]);
    const left = problemsWith(
      'cube-rotation-unsupported',
      convert(turnedCubes([0, 10, 0], [20, 30, 0]), { ...BAKE, ...old }),
    );
    expect(left).toMatchObject([{ baking: undefined, places: ['0', '1'].map((cube) => ({ bone: 'body', cube })) }]);
  });

  it('the value that it took for what only the game knows', () => {
    const json = {
      ...moving([turn(0, ['q.ground_speed * v.stride + q.anim_time', 0, 0])]),
      variable_placeholders: 'v.stride = 4',
    };
    expect(problemsWith('bake-value-assumed', convert(json, BAKE))).toMatchObject([
      { places: [{ animation: 'idle', bone: 'body', detail: 'query.ground_speed as 0, variable.stride as 4' }] },
    ]);
  });

  it('a scale that overshoots as that, and in its own animation only', () => {
    const scale = (time, y, interpolation) => keyOf('scale', time, [1, y, 1], { interpolation });
    const animations = [
      animationOf('slash', { tracks: { body: [scale(0, 0, 'catmullrom'), scale(0.7, 0), scale(0.9, 2.5)] } }),
      animationOf('idle', { tracks: { body: [scale(0, 1.1)] } }),
    ];
    const json = rigOf({ body: { rotation: [35, 20, 0], to: [1, 16, 16] } }, { animations });
    expect(problemsWith('bake-drift-remains', convert(json, BAKE))).toMatchObject([
      { places: [{ animation: 'slash', detail: '3 px at tick 9' }], fix: expect.stringMatching(/^[^.]* linear\.$/) },
    ]);
    expect(problemsWith('bake-drift-remains', convert(json, CURRENT))).toEqual([]);
  });

  it('a mirror in its own animation only', () => {
    const stretched = (name, y) => animationOf(name, { tracks: { body: [keyOf('scale', 0, [1, y, 1])] } });
    const animations = [stretched('flip', -0.2), stretched('idle', 1.1)];
    const json = rigOf({ body: { rotation: [35, 20, 0], to: [1, 16, 16] } }, { animations });
    expect(problemsWith('bake-drift-remains', convert(json, BAKE))).toMatchObject([
      { places: [{ animation: 'flip' }] },
    ]);
  });

  it('a cube so far out that the turn against quarter turns shows', () => {
    const json = rigOf(
      { body: { rotation: [90, 0, 0], from: [2000, 0, 0], to: [2004, 4, 4] } },
      { animations: [animationOf('idle', { tracks: { body: [turn(0, [90, 0, 0])] } })] },
    );
    expect([codesLeft(json), codesLeft(json, CURRENT)]).toEqual([['bake-drift-remains'], []]);
  });

  it('shear, by bone and tick', () => {
    const animations = [
      animationOf('idle', { tracks: { body: [keyOf('scale', 0, [1, 1, 1]), keyOf('scale', 0.5, [1, 3, 1])] } }),
    ];
    const json = rigOf({ body: {}, arm: { parent: 'body', rotation: [0, 0, 45], to: [9, 9, 9] } }, { animations });
    const conversion = convert(json, BAKE);
    expect(problemsWith('bake-drift-remains', conversion)).toMatchObject([
      { places: [{ animation: 'idle', bone: 'arm', time: 0.5 }] },
    ]);
    expect(problemsWith('scale-distorts', conversion)).toEqual([]);
  });
});
