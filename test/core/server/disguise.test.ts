import { expect, test } from 'vitest';
import { move, runNamed } from '#test/support/playback';

const ALL = 'idle walk sneak jump attack';
const swing = (tick) => ({ tick, type: 'attack' });
const sneak = (tick, on = true) => ({ tick, type: 'sneak', on });
const jump = (tick) => move(tick, 0, 0.4, false);

const run = (names, events) => runNamed(names, events, { kind: 'disguise' });
const choices = (names, events) =>
  run(names, events).log.flatMap(({ tick, request }) => /chooses (\w+)/.exec(request)?.[1].concat(`@${tick}`) ?? []);

test.each([
  ['attack comes before all', ALL, [move(0, 1, 1, false), sneak(0), swing(0)], ['attack@0', 'sneak@20']],
  ['jump comes before sneak', ALL, [sneak(0), jump(0)], ['jump@0', 'sneak@20']],
  ['sneak comes before walk', ALL, [move(0, 1), sneak(0), sneak(5, false)], ['sneak@0', 'walk@5']],
  ['an animation that is missing is passed over', 'idle walk', [move(0, 1, 1, false), sneak(0), swing(0)], ['walk@0']],
  [
    'a loop is asked for only when the choice changes',
    ALL,
    [move(3, 1), move(4, 2), move(9, 0)],
    ['idle@0', 'walk@3', 'idle@9'],
  ],
  ['a hundredth of a block in a tick is not walking', ALL, [move(0, 0.01), move(5, 0.011)], ['idle@0', 'walk@5']],
  ['a swing during the block waits', ALL, [jump(0), swing(5)], ['jump@0', 'attack@20', 'idle@40']],
  ['a jump during the block is lost', ALL, [swing(0), jump(5)], ['attack@0', 'idle@20']],
  ['a fall is no jump', ALL, [move(2, 0, -0.4, false), jump(4)], ['idle@0']],
])('%s', (_, names, events, wanted) => {
  expect(choices(names, events)).toEqual(wanted);
});

test('idle does not ask for walk by itself, even while the controller is blocked', () => {
  expect(run(ALL, [move(0, 1), swing(0)]).at(10).base.animation.name).toBe('idle');
});

test('a swing while sneaking is swallowed, since sneak is a custom animation', () => {
  const played = run(ALL, [sneak(0), swing(2)]);
  expect([played.log.at(-2).outcome, played.at(2).base.animation.name]).toEqual(['swallowed', 'sneak']);
});

test('a model without idle gets a warning', () => {
  expect(run('walk', []).log).toMatchObject([{ reason: expect.stringContaining('no idle') }]);
});
