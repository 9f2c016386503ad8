import { describe, expect, it } from 'vitest';
import { measureDrift } from '#core/compare/measure';
import { causeOf } from '#core/problems/catalogue';
import { codesForConsoleText } from '#core/problems/console';
import { convert, preview, problemsWith } from '#test/support/host';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '#test/support/models';

const ROWS = ['2.10', '2.15', '2.16'];
const on = (release) => ({ server: { release } });
const causes = (model, release) => convert(model, on(release)).problems.map(causeOf);

const lift = (time, y, fields) => keyOf('position', time, [0, y, 0], fields);
const jump = (time, fields) => lift(time, 0, { data_points: [8, 2].map((y) => ({ x: 0, y, z: 0 })), ...fields });
const smooth = { interpolation: 'catmullrom' };
const idle = (keys, fields, rest) =>
  modelOf({ animations: [animationOf('idle', { tracks: { body: keys }, ...fields })], ...rest });
const scaled = (factors, ...keys) => idle([keyOf('scale', 0, factors), ...keys]);
const shearedBy = (factor) =>
  idle(
    [keyOf('scale', 0, [factor, 1, 1])],
    {},
    { outliner: [groupOf('body', [groupOf('arm', ['box'], { rotation: [0, 0, 45] })])] },
  );

const NOT_A_NUMBER = 'keyframe-not-a-number';
const IGNORED = 'keyframe-data-ignored';

describe('a problem is listed just where the release drifts for it', () => {
  it.each([
    ['a quarter turn', idle([keyOf('rotation', 0, [90, 0, 0])]), 'bone-flips', undefined],
    [
      'smooth keys',
      idle([lift(0, 0, smooth), lift(0.2, 16, smooth), lift(0.8, 4, smooth)]),
      'curve-approximated',
      undefined,
    ],
    ['a post value', idle([lift(0, 0), jump(0.5)]), `${IGNORED}: post-value`, undefined],
    ['a plain blend weight', idle([lift(0, 8)], { blend_weight: '0.5' }), `${IGNORED}: blend-weight`, undefined],
    [
      'a blend weight in Molang',
      idle([lift(0, 8)], { blend_weight: '1 / 2' }),
      `${IGNORED}: blend-weight`,
      `${IGNORED}: blend-weight`,
    ],
    [
      'a negative blend weight',
      idle([lift(0, 8)], { blend_weight: '-1' }),
      `${IGNORED}: blend-weight`,
      `${IGNORED}: blend-weight`,
    ],
    ['simple Molang', idle([lift(0, 'q.anim_time * 8')]), `${NOT_A_NUMBER}: molang`, undefined],
    [
      'a loop in Molang',
      idle([lift(0, 't.y = 0; loop(4, { t.y = t.y + 1; }); return t.y;')]),
      `${NOT_A_NUMBER}: molang`,
      `${NOT_A_NUMBER}: molang-unsupported`,
    ],
    [
      'a query that is not supplied',
      idle([lift(0, 'q.ground_speed')], {}, { animation_variable_placeholders: 'q.ground_speed = 4' }),
      `${NOT_A_NUMBER}: molang`,
      `${NOT_A_NUMBER}: value-missing`,
    ],
    [
      'a placeholder',
      idle([lift(0, 'v.height')], {}, { animation_variable_placeholders: 'v.height = 4' }),
      `${NOT_A_NUMBER}: molang`,
      `${NOT_A_NUMBER}: value-missing`,
    ],
    [
      'a blank scale',
      scaled([1, '', 1]),
      'keyframe-read-differently: blank-scale',
      'keyframe-read-differently: blank-scale',
    ],
    ['an uneven scale', scaled([1, 2, 1], keyOf('rotation', 0, [30, 0, 0])), 'scale-distorts: uneven', undefined],
    ['a mirror', scaled([1, -2, 1]), 'scale-distorts: uneven', undefined],
    ['a scale of −1', scaled([1, -1, 1]), 'scale-distorts: uneven', 'scale-distorts: minus-one'],
    ['slight shear', shearedBy(1.2), 'scale-distorts: shear', 'scale-distorts: shear'],
    ['shear', shearedBy(2), 'scale-distorts: uneven', 'scale-distorts: shear'],
  ])('%s', (_, model, old, current) => {
    for (const [release, cause] of [
      ['2.10', old],
      ['2.15', current],
      ['2.16', current],
    ]) {
      const [{ drift, causes: ofDrift }] = measureDrift(preview(model, on(release)));
      expect(causes(model, release)).toEqual(cause ? [cause] : []);
      if (cause) expect(ofDrift).toContain(cause.split(':')[0]);
      else expect(Math.max(drift.java, drift.bedrock)).toBeLessThan(0.05);
    }
  });

  it('names that differ only in case, baked or not', () => {
    const animations = ['idle', 'wave', 'Wave'].map((name) => animationOf(name, { tracks: { body: [lift(0, 4)] } }));
    for (const bake of [false, true]) {
      const drifts = measureDrift(preview(modelOf({ animations }), { ...on('2.16'), bake }));
      expect(drifts.map((each) => each.causes)).toEqual([[], ['animation-name-clash'], ['animation-name-clash']]);
    }
  });

  it('a smooth curve after a key with two values', () => {
    const model = idle([lift(0, 0, smooth), jump(0.2, smooth), lift(0.4, 16, smooth), lift(0.6, 0, smooth)]);
    expect(causes(model, '2.16')).toEqual(['keyframe-read-differently: smooth-after-jump']);
    expect(measureDrift(preview(model, on('2.16')))[0].causes).toEqual(['keyframe-read-differently']);
    expect(convert(model, { server: { release: '2.16', curves: 'blockbench' } }).problems).toEqual([]);
  });
});

it('quotes each release’s own console line for a typo, and knows it when it is pasted', () => {
  const lines = ROWS.map((release) => convert(idle([lift(0, '1,5')]), on(release)).problems[0].serverLog);
  expect(lines[0]).toMatch(/^Failed to parse supposed number/);
  expect(lines[2]).toMatch(/^Failed to parse the keyframe expression/);
  expect(lines.map(codesForConsoleText)).toEqual(ROWS.map(() => [NOT_A_NUMBER]));
});

describe('states follow the release', () => {
  const having = (animations) =>
    modelOf({
      animations: Object.entries(animations).map(([name, loop]) =>
        animationOf(name, { loop, tracks: { body: [lift(0, 0), lift(0.5, 4)] } }),
      ),
    });

  it.each([
    ['state-name-case', { idle: 'loop', Attack: 'once' }, [true, false, false]],
    ['state-name-case', { idle: 'loop', Long_Idle: 'once' }, [false, true, true]],
    ['state-name-case', { idle: 'loop', Swim: 'loop' }, [false, false, true]],
    ['loop-mode-differs', { idle: 'loop', ride: 'once' }, [false, false, true]],
    ['loop-mode-differs', { idle: 'loop', attack: 'loop' }, [true, false, false]],
    ['loop-mode-differs', { idle: 'loop', death: 'loop' }, [true, true, true]],
    ['loop-mode-differs', { attack: 'once' }, [true, true, true]],
  ])('%s for %j', (code, animations, listed) => {
    expect(ROWS.map((release) => causes(having(animations), release).includes(code))).toEqual(listed);
  });

  it('says what a walk without an idle does', () => {
    const says = (release) =>
      problemsWith('walk-without-idle', convert(having({ walk: 'loop' }), on(release)))[0].message;
    expect(says('2.10')).toContain('never see the model start walking');
    expect(says('2.15')).toContain('walk for ever');
  });
});

it('says that a long id loses its animations only where it does', () => {
  const model = idle([lift(0, 4)], {}, { elements: [cubeOf()] });
  const loses = (release) =>
    problemsWith(
      'bedrock-path-too-long',
      convert(model, { ...on(release), file: `${'a'.repeat(40)}.bbmodel` }),
    )[0].message.includes('no animation');
  expect(ROWS.map(loses)).toEqual([true, false, false]);
});
