import { describe, expect, test } from 'vitest';
import { rotationOf } from '#core/base/math/affine';
import { animationOf, keyOf } from '#test/support/models';
import { about, alone, legOf, rigOf, watch } from '#test/support/playback';

const x = (time, value, fields) => keyOf('position', time, [value, 0, 0], fields);
const jump = (time, pre, post, fields) => x(time, 0, { data_points: [{ x: pre }, { x: post }], ...fields });
const smooth = { interpolation: 'catmullrom' };
const step = { interpolation: 'step' };

function arm(keys, animationFields = {}, modelFields = {}) {
  const animation = animationOf('a', { length: 3, loop: 'hold', tracks: { arm: keys }, ...animationFields });
  return watch('blockbench', rigOf({ arm: {} }, { animations: [animation], ...modelFields }));
}

describe('curves', () => {
  const handles = {
    interpolation: 'bezier',
    bezier_right_time: [1 / 3, 0, 0],
    bezier_right_value: [8, 0, 0],
    bezier_left_time: [-1 / 3, 0, 0],
    bezier_left_value: [0, 0, 0],
  };

  test.each([
    ['the ends hold', [x(1, 2), x(2, 4)], { 0: 2, 30: 3, 50: 4 }],
    ['pre shows on its key, and post after it', [x(0, 0), jump(1, 2, 10), x(2, 20)], { 20: 2, 30: 15 }],
    ['a step belongs to the key that it leaves', [x(0, 0, step), x(1, 4), x(2, 8, step)], { 19: 0, 30: 6 }],
    ['a smooth key makes both its segments a spline', [x(0, 0), x(1, 16, smooth), x(2, 0)], { 10: 9, 30: 9 }],
    ['a spline slips after a key with two points', [x(0, 0), jump(1, 1, 2, smooth), x(2, 8), x(3, 8)], { 21: 8.135 }],
    [
      'of keys at one time the first is played, before, on and after it',
      [x(0, 0), x(1, 2), x(1, 9), x(2, 4), x(2, 7)],
      { 10: 1, 20: 2, 30: 3, 50: 4 },
    ],
    ['a hidden key’s step does not count', [x(0, 0), x(0, 9, step), x(1, 4)], { 10: 2 }],
    ['a spline counts two places on from its first key', [x(0, 0, smooth), x(0, 5), x(1, 16), x(2, 48)], { 10: 8 }],
    ['a hidden key is a spline’s neighbour', [x(0, 0), x(0, 32), x(1, 16, smooth), x(2, 0)], { 30: 7 }],
    ['Bézier handles shape the curve', [x(0, 0, handles), x(1, 0, handles)], { 10: 3 }],
    ['Molang is evaluated at the current time', [x(0, 'math.sin(q.anim_time * 90) * 2'), x(2, 0)], { 20: 1 }],
    ['text that is not Molang is 0', [x(0, '1 +* 2')], { 0: 0 }],
    ['a call with Lua’s dots is 0', [x(0, 'q(...) + 2')], { 0: 2 }],
  ])('%s', (_, keys, wanted) => {
    const { value } = arm(keys);
    expect(Object.keys(wanted).map((tick) => value('arm', 'position', Number(tick))[0])).toEqual(
      about(Object.values(wanted), 2),
    );
  });

  test('a looping spline takes its missing neighbours from the other end', () => {
    expect(arm([x(0, 0, smooth), x(1, 16, smooth), x(2, 0, smooth)], { loop: 'loop' }).pivot('arm', 10)[0]).toBeCloseTo(
      8,
    );
  });

  test('before format 5 the result of Molang is negated, not its text', () => {
    const meta = { format_version: '4.10', model_format: 'free' };
    expect(arm([x(0, '1 > 0 ? 2 : 3')], {}, { meta }).pivot('arm')[0]).toBe(-2);
  });

  test('an empty scale is 0, which becomes almost 0', () => {
    expect(arm([keyOf('scale', 0, ['', 2, 1])]).value('arm', 'scale')).toEqual([0.00001, 2, 1]);
  });

  test('placeholders stand in for unknown names', () => {
    expect(arm([x(0, 'v.reach')], {}, { variable_placeholders: 'variable.reach = 2 * 3' }).pivot('arm')[0]).toBe(6);
  });

  test('a timeline script sets variables once its time is past', () => {
    const effects = [{ channel: 'timeline', time: 1, data_points: [{ script: 'v.reach = 5;' }] }];
    const { pivot } = arm([], { tracks: { arm: [x(0, 'v.reach')], effects } });
    expect([20, 21].map((tick) => pivot('arm', tick)[0])).toEqual([0, 5]);
  });

  test('random keys are the same whenever a tick is visited', () => {
    const { pivot } = arm([x(0, 'math.random(0, 100)')]);
    const [first, other, again] = [3, 4, 3].map((tick) => pivot('arm', tick)[0]);
    expect([first === other, first === again]).toEqual([false, true]);
  });
});

describe('modifiers', () => {
  test.each([
    ['loop', 10],
    ['hold', 60],
    ['once', 0],
  ])('past its length, %s shows %d', (loop, wanted) => {
    expect(arm([x(0, 0), x(3, 60)], { loop }).pivot('arm', 70)[0]).toBeCloseTo(wanted);
  });

  test('with no length, time runs on', () => {
    expect(arm([x(0, 'q.anim_time')], { length: 0 }).pivot('arm', 100)[0]).toBe(5);
  });

  test('the blend weight scales the way from rest', () => {
    const { value } = arm([x(0, 8), keyOf('scale', 0, [3, 1, 1])], { blend_weight: '1 / 4' });
    expect([value('arm', 'position')[0], value('arm', 'scale')[0]]).toEqual([2, 1.5]);
  });

  function turned(bones, tracks, flags) {
    const animation = animationOf('a', { tracks });
    Object.assign(animation.animators['group:arm'], flags);
    return watch('blockbench', rigOf(bones, { animations: [animation] }));
  }

  test('global rotation undoes the parent’s', () => {
    const tracks = { body: [keyOf('rotation', 0, [10, 50, 0])], arm: [keyOf('rotation', 0, [0, 0, 20])] };
    const { matrix } = turned({ body: {}, arm: { parent: 'body' } }, tracks, { rotation_global: true });
    expect(matrix('arm')).toEqual(about(rotationOf([0, 0, 20])));
  });

  test('quaternion mode takes the short way round', () => {
    const tracks = { arm: [keyOf('rotation', 0, [0, 0, 0]), keyOf('rotation', 1, [0, 0, 300])] };
    expect(turned({ arm: {} }, tracks, { quaternion_interpolation: true }).value('arm', 'rotation', 10)).toEqual(
      about([0, 0, -30]),
    );
  });

  test('a bone adopts a track that has lost its own, by name in any case', () => {
    expect(arm([], { tracks: { ARM: [x(0, 4)] } }).pivot('arm')[0]).toBe(4);
  });
});

describe('IK', () => {
  test.each([
    ['from its source', {}],
    ['without a source, from below the null object’s parent', { ik_source: '' }],
  ])('the chain reaches to within a pixel, %s', (_, goal) => {
    const [{ joints, goal: wanted }] = watch('blockbench', legOf({ goal })).playback.chains;
    expect([joints[0], wanted]).toEqual([about([0, 16, 0]), about([0, 4, -4])]);
    expect(Math.hypot(...joints[2].map((value, axis) => value - wanted[axis]))).toBeLessThanOrEqual(1);
  });

  test('it runs in an animation that does not key it, but not at rest', () => {
    const tracks = { thigh: [keyOf('rotation', 0, [40, 0, 0])] };
    const leg = legOf({ goal: { position: [0, 0, 6] }, animations: [animationOf('wave', { tracks })] });
    const shin = (playRequest) => watch('blockbench', leg, playRequest).value('shin', 'rotation')[0];
    expect([shin(alone(1)), shin({ kind: 'rest' })]).toEqual(about([(-Math.atan2(6, 8) * 180) / Math.PI, 0]));
  });

  test('the lock keeps the target’s rotation', () => {
    const goal = { ik_target: 'group:boot', lock_ik_target_rotation: true };
    const boot = watch('blockbench', legOf({ goal, bones: { boot: { parent: 'shin' } } })).matrix('boot');
    expect([boot[0], boot[5], boot[10]]).toEqual(about([1, 1, 1]));
  });
});
