import { expect, test, vi } from 'vitest';
import { Frames } from '#test/support/frames';
import { Clock } from '../../../renderer/viewport/clock.svelte';

function playing(length, looping) {
  const frames = new Frames();
  const clock = new Clock(frames);
  const unfollow = clock.onMove(vi.fn());
  clock.setSpan(length, looping);
  clock.play();
  return { clock, frames, unfollow };
}

test('a loop takes the playhead round, while time goes on', () => {
  const { clock, frames } = playing(10, true);
  clock.speed = 2;
  frames.pass(12);
  expect([clock.tick, clock.time]).toEqual([4, 24]);
  clock.step(-5);
  expect([clock.tick, clock.playing]).toEqual([9, false]);
});

test('a one-shot stops at its end, and plays again from its start', () => {
  const { clock, frames } = playing(10, false);
  frames.pass(15);
  expect([clock.tick, clock.ended, clock.playing, frames.areWanted]).toEqual([10, true, false, false]);
  clock.play();
  frames.pass(3);
  expect(clock.tick).toBe(3);
});

test('a stall is not played through', () => {
  const { clock, frames } = playing(100, false);
  frames.next(0);
  frames.next(60_000);
  expect(clock.tick).toBe(5);
});

test('it asks for frames only while something follows it', () => {
  const { frames, unfollow } = playing(10, true);
  expect(frames.areWanted).toBe(true);
  unfollow();
  expect(frames.areWanted).toBe(false);
});
