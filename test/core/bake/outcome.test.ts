import { describe, expect, it } from 'vitest';
import { counts } from '#core/problems/problem';
import { convert, problemsWith } from '#test/support/host';
import { animationOf, groupOf, keyOf, modelOf } from '#test/support/models';
import { rigOf } from '#test/support/playback';
import { BAKE, moving, SWING, turn, turnedCubes } from './rigs';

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
