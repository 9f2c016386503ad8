import { expect, test } from 'vitest';
import { measureDriftOver } from '#core/compare/measure';
import { preview } from '#test/support/host';
import { animationOf, keyOf } from '#test/support/models';
import { rigOf } from '#test/support/playback';

const x = (time, value) => keyOf('position', time, [value, 0, 0]);

test('on top of a base, an animation drifts as the sum does, where the release has layers', () => {
  const animations = [
    animationOf('walk', { tracks: { arm: [x(0, 'v.reach')] } }),
    animationOf('wave', { tracks: { arm: [x(0, 1)] } }),
    animationOf('attack', { tracks: { arm: [x(0, 1)] }, override: true }),
  ];
  const json = { ...rigOf({ arm: {} }, { animations }), variable_placeholders: 'v.reach = 3' };
  const over = (base, release) => measureDriftOver(preview(json, { server: { release } }), base);
  const onJava = (base, release) => over(base, release).map(({ drift }) => drift.java);
  expect(over('walk', '2.16').map(({ drift }) => drift)).toEqual(
    [3, 3, 0].map((pixels) => ({ java: pixels, bedrock: pixels, editions: 0 })),
  );
  expect([onJava('idle', '2.16'), onJava('walk', '2.10')]).toEqual([
    [3, 0, 0],
    [3, 0, 0],
  ]);
  const [walk, wave, attack] = over('walk', '2.16');
  expect([wave.causes, attack.causes]).toEqual([walk.causes, []]);
});
