import { expect, test } from 'vitest';
import { faultOf, frameTimes, longestRange } from '../../../renderer/viewport/capture/frame-times';

test.each([
  ['a loop runs once, up to a frame before its start', { length: 60, looping: true, speed: 1 }, 90, 59.33],
  ['a short loop repeats whole, for two seconds or more', { length: 14, looping: true, speed: 1 }, 63, 41.33],
  ['a one-shot ends on its last pose', { length: 15, looping: false, speed: 1 }, 24, 15],
  ['half speed takes twice the frames', { length: 60, looping: true, speed: 0.5 }, 180, 59.67],
  ['a long scenario is whole', { length: 1200, looping: false, speed: 1 }, 1801, 1200],
])('in a clip, %s', (_, span, frames, lastTick) => {
  const times = frameTimes(span, longestRange(span));
  expect(times).toHaveLength(frames);
  expect([times[0], times.at(-1)]).toEqual([0, expect.closeTo(lastTick)]);
});

test('part of a loop plays once, from its first tick to its last', () => {
  const times = frameTimes({ length: 60, looping: true, speed: 1 }, { from: 10, to: 20 });
  expect([times.length, times[0], times.at(-1)]).toEqual([16, 10, 20]);
});

test.each([
  [0, 3000, undefined],
  [0, 3001, 'A clip can last 5 minutes, which is 3000 ticks at this speed.'],
  [9, 9, 'The clip must end after it starts.'],
  [NaN, 9, 'Give whole ticks from 0 to 7000.'],
  [6000, 7001, 'Give whole ticks from 0 to 7000.'],
])('a range from %d to %d has the fault: %s', (from, to, fault) => {
  expect(faultOf({ length: 7000, looping: false, speed: 0.5 }, { from, to })).toBe(fault);
});
