import fc from 'fast-check';
import { expect, test } from 'vitest';
import { animationOf, keyOf } from '#test/support/models';
import { about, alone, inScenario, legOf, move, play, rigOf, watch } from '#test/support/playback';

const CURRENT = { server: { release: '2.15' } };
const keyed = (name, texts, length = 0.5) => {
  const tracks = Object.entries(texts).map(([bone, x]) => [bone, [keyOf('position', 0, [x, 0, 0])]]);
  return animationOf(name, { length, tracks: Object.fromEntries(tracks) });
};
function xOf(animations, playRequest, settings = CURRENT) {
  const { value } = watch('java', rigOf({ arm: {}, leg: {} }, { animations }), playRequest, settings);
  return (tick, bone = 'arm') => value(bone, 'position', tick)[0];
}
const firstTicks = (count, x) => Array.from({ length: count }, (_, tick) => x(tick));

test.each([
  ['q.anim_time * 20', [0, 1, 2, 0, 1]],
  ['q.life_time * 20', [0, 1, 2, 3, 4]],
  ['q.is_moving', [0, 1, 1, 0, 0]],
  ['q.modified_distance_moved', [0, 0.5, 1, 1, 1]],
  ['q.ground_speed', [0, 0, 0, 0, 0]],
])('%s follows the entity', (text, wanted) => {
  const x = xOf([keyed('idle', { arm: text }, 0.149)], inScenario([move(1, 0.5), move(3, 0)]));
  expect(firstTicks(5, x)).toEqual(about(wanted));
});

test('a held last frame stops the animation’s time, and not the entity’s', () => {
  const x = xOf([keyed('spawn', { arm: 'q.anim_time * 20 + q.life_time * 200' }, 0.1)], inScenario([]));
  expect(firstTicks(4, x)).toEqual(about([0, 11, 21, 31]));
});

test('variables outlast an animation, and all bones share them', () => {
  const animations = [keyed('idle', { leg: 'v.n = v.n + 1; 0' }), keyed('wave', { arm: 'v.n' })];
  expect(xOf(animations, inScenario([play(3, 'wave')]))(5)).toBe(3);
});

test('the base runs first, then what it fades from, then the action', () => {
  const append = (digit) => `v.order = v.order * 10 + ${digit}`;
  const animations = [
    keyed('walk', { leg: 'v.order = 1; 0' }),
    keyed('idle', { leg: `${append(2)}; 0` }),
    keyed('attack', { arm: `${append(3)}; v.order` }),
  ];
  expect(xOf(animations, inScenario([move(2, 1), play(3, 'attack')]))(3)).toBe(123);
});

test('an IK goal runs live', () => {
  const { playback } = watch(
    'java',
    legOf({ offset: [0, 'q.is_moving * 3', 0] }),
    inScenario([move(0, 1), play(0, 'kick')]),
    CURRENT,
  );
  playback.seek(5);
  expect(playback.chains[0].goal).toEqual(about([0, 3, 0]));
});

test('any order of seeking shows the same values', () => {
  const start = () => xOf([keyed('idle', { arm: 'v.n = v.n + math.random(1, 2); v.n' })], alone(0, true));
  const inOrder = firstTicks(300, start());
  expect(inOrder[299]).toBeGreaterThan(300);
  fc.assert(
    fc.property(fc.array(fc.nat(299), { minLength: 4 }), (ticks) => {
      const x = start();
      expect(ticks.map((tick) => x(tick))).toEqual(ticks.map((tick) => inOrder[tick]));
    }),
    { seed: 17, numRuns: 20 },
  );
});

test('curves that the settings name replace the release’s, and run nothing live', () => {
  const x = (curves) =>
    xOf([keyed('idle', { arm: 'q.is_moving + 2' })], inScenario([move(0, 1)]), { server: { release: '2.15', curves } })(
      1,
    );
  expect(['release', 'blockbench', 'eased'].map(x)).toEqual([3, 2, 0]);
});
