import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { simulateScenario } from '#core/views/playback/simulate';
import { preview } from '#test/support/host';
import { animationOf, keyOf } from '#test/support/models';
import { about, alone, inScenario, legOf, move, play, rigOf, scenarioOf, watch } from '#test/support/playback';

const CURRENT = { server: { release: '2.15' } };
const rig = (...animations) => rigOf({ arm: {}, hand: { parent: 'arm' } }, { animations });
const lifted = (name, y, fields) =>
  animationOf(name, { tracks: { arm: [keyOf('position', 0, [0, y, 0])] }, ...fields });
const heights = (model, events, ticks) => {
  const played = watch('java', model, inScenario(events), CURRENT);
  return ticks.map((tick) => played.value('arm', 'position', tick)[1]);
};

describe('an action over a base', () => {
  const keys = [keyOf('rotation', 0, [40, 0, 0]), keyOf('position', 0, [0, 2, 0]), keyOf('scale', 0, [2, 2, 2])];
  const idle = animationOf('idle', { tracks: { arm: keys, hand: [keyOf('position', 0, [0, 3, 0])] } });
  const attack = (fields) => animationOf('attack', { tracks: { arm: [keyOf('rotation', 0, [-90, 0, 0])] }, ...fields });
  const valuesIn = ({ value }) => [
    value('arm', 'rotation', 2)[0],
    value('arm', 'position', 2)[1],
    value('arm', 'scale', 2)[0],
  ];

  // Blockbench's Override resets only the channels that are keyed, and its weight is never below 0.
  test.each([
    [{}, [-50, 2, 2], [-50, 2, 2]],
    [{ blend_weight: 0.5 }, [-5, 2, 2], [-5, 2, 2]],
    [{ override: true }, [-90, 0, 1], [-90, 2, 2]],
    [{ override: true, blend_weight: '0.5' }, [-45, 0, 1], [-45, 2, 2]],
    [{ blend_weight: '-1' }, [130, 2, 2], [40, 2, 2]],
    [{ blend_weight: '1 / 2' }, [-50, 2, 2], [-5, 2, 2]],
  ])('with %j', (fields, java, blockbench) => {
    for (const request of [inScenario([play(1, 'attack')]), { ...alone(1), base: 'idle' }]) {
      for (const [view, values] of Object.entries({ java, blockbench })) {
        const played = watch(view, rig(idle, attack(fields)), request, CURRENT);
        expect([...valuesIn(played), played.value('hand', 'position', 2)[1]]).toEqual(about([...values, 3]));
      }
    }
  });

  test('plays alone on a release without layers, or without that base', () => {
    const model = rig(idle, attack());
    expect(valuesIn(watch('java', model, { ...alone(1), base: 'idle' }))).toEqual([-90, 0, 1]);
    expect(valuesIn(watch('java', model, { ...alone(1), base: 'walk' }, CURRENT))).toEqual([-90, 0, 1]);
  });

  test('is weighted in the base too', () => {
    expect(valuesIn(watch('java', rig({ ...idle, blend_weight: '0.5' }), alone(), CURRENT))).toEqual([20, 1, 1.5]);
  });
});

describe('a fade', () => {
  const model = rig(lifted('idle', 0), lifted('walk', 10), lifted('attack', 6), lifted('death', 0));

  test('eases from the old base', () => {
    expect(heights(model, [move(2, 1)], [1, 2, 3, 4, 5, 6])).toEqual(about([0, 1.04, 3.52, 6.48, 8.96, 10]));
  });

  test('that is cut short starts the next from the frozen base, without the action', () => {
    const events = [play(0, 'attack'), move(2, 1), move(4, 0)];
    expect(heights(model, events, [5, 4])).toEqual(about([6 + 3.52 * 0.648, 6 + 3.52 * 0.896]));
  });

  test('into death starts from the whole pose', () => {
    expect(heights(model, [play(0, 'attack'), { tick: 2, type: 'kill' }], [3, 2, 5])).toEqual(about([3, 5.0625, 0]));
  });

  test('gives a pose that depends on the tick alone, not on the way there', () => {
    const request = inScenario(
      [0, 2, 3, 6, 8].map((tick, i) => move(tick, 1 - (i % 2))).concat({ tick: 10, type: 'kill' }),
    );
    const inOrder = watch('java', model, request, CURRENT);
    const poses = Array.from({ length: 32 }, (_, halves) => inOrder.matrix('hand', halves / 2));
    const scrubbed = watch('java', model, request, CURRENT);
    fc.assert(
      fc.property(fc.nat(31), (halves) => void expect(scrubbed.matrix('hand', halves / 2)).toEqual(poses[halves])),
    );
  });

  test('is in what simulate gives, with the action', () => {
    const scenario = scenarioOf([move(1, 1), play(1, 'attack')], { ticks: 2 });
    expect([...simulateScenario(preview(model, CURRENT), scenario, { view: 'java', seed: 0 }).ticks]).toMatchObject([
      { animation: 'idle', action: null, fade: null },
      { animation: 'walk', action: { animation: 'attack', frame: 0 }, fade: { from: 'idle', weight: 0.104 } },
    ]);
  });
});

test('an IK goal is the action’s, else the base’s, else the fade’s, and is never mixed', () => {
  const reaching = (name, offset) => ({ ...legOf({ offset }).animations[0], name, blend_weight: '0.5' });
  const model = legOf({
    animations: [reaching('idle', [0, 2, 0]), reaching('attack', [0, 5, 0]), animationOf('walk')],
  });
  const { playback } = watch(
    'java',
    model,
    inScenario([move(2, 1), play(3, 'attack'), { tick: 4, type: 'stop' }]),
    CURRENT,
  );
  const goalAt = (tick) => (playback.seek(tick), playback.chains[0].goal[1]);
  expect([1, 2, 3, 8, 9].map(goalAt)).toEqual([2, 2, 5, 2, 0]);
});

test('a hidden bone, named in any case, vanishes until it is shown', () => {
  const hide = (tick, bone, on) => ({ tick, type: 'hide', bone, on });
  const { value } = watch('java', rig(), inScenario([hide(1, 'HAND', true), hide(2, 'hand', false)]), CURRENT);
  expect([0, 1, 2].map((tick) => value('hand', 'scale', tick)[0])).toEqual([1, 0, 1]);
});
