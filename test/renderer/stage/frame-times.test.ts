import { expect, test } from 'vitest';
import { frameTimes } from '../../../renderer/stage/capture/frame-times';

test.each([
  ['a loop runs once, up to a frame before its start', { length: 60, looping: true, speed: 1 }, 90, 59.33],
  ['a short loop repeats whole, for two seconds or more', { length: 14, looping: true, speed: 1 }, 63, 41.33],
  ['a one-shot ends on its last pose', { length: 15, looping: false, speed: 1 }, 24, 15],
  ['half speed takes twice the frames', { length: 60, looping: true, speed: 0.5 }, 180, 59.67],
  ['a long scenario is cut at twenty seconds', { length: 1200, looping: false, speed: 1 }, 600, 399.33],
])('in a clip, %s', (_, span, frames, lastTick) => {
  const times = frameTimes(span);
  expect(times).toHaveLength(frames);
  expect([times[0], times.at(-1)]).toEqual([0, expect.closeTo(lastTick)]);
});
