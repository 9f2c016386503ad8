import { expect, test } from 'vitest';
import { MOST_SCENARIO_TICKS } from '#core/server/scenario';
import {
  emptyScenario,
  latest,
  withAction,
  withJump,
  withLook,
  withoutEvent,
  withSwimming,
  withWalking,
} from '../../../renderer/states/recording';

test('an action keeps the later events, and leaves time to see what it does', () => {
  const scenario = withAction(withAction(emptyScenario('entity'), 150, { type: 'kill' }), 10, { type: 'attack' });
  expect(scenario).toMatchObject({ ticks: 350, events: [{ tick: 150 }, { tick: 10 }] });
});

test('a recording never outgrows what a scenario file may hold', () => {
  const scenario = withAction(emptyScenario('entity'), MOST_SCENARIO_TICKS, { type: 'stop' });
  expect(scenario).toMatchObject({ ticks: MOST_SCENARIO_TICKS, events: [{ tick: MOST_SCENARIO_TICKS - 1 }] });
});

test('water lifts a mob at its pace, and taking it back sets it down', () => {
  const walking = withWalking(emptyScenario('entity'), 0, true);
  const swimming = withSwimming(walking, 5, true);
  expect(latest(swimming, 'move', 5)).toMatchObject({ onGround: false, velocity: { z: 0.2 } });
  expect(withoutEvent(swimming, latest(swimming, 'swim', 5)).events).toEqual(walking.events);
});

test('starting to walk in the air neither ends the jump nor ends with it', () => {
  const scenario = withWalking(withJump(emptyScenario('entity'), 0), 5, true);
  expect([5, 20].map((tick) => latest(scenario, 'move', tick))).toMatchObject([
    { onGround: false, velocity: { z: 0.2 } },
    { onGround: true, velocity: { y: 0, z: 0.2 } },
  ]);
});

const movesOf = ({ events }) =>
  events.toSorted((a, b) => a.tick - b.tick).map(({ tick, velocity, onGround }) => [tick, velocity.z, onGround]);

test('a jump has the pace of the walk before it, whenever that is added or taken back', () => {
  const walking = withWalking(withJump(emptyScenario('entity'), 10), 2, true);
  expect(movesOf(walking)).toEqual([
    [2, 0.2, true],
    [10, 0.2, false],
    [22, 0.2, true],
  ]);
  expect(movesOf(withoutEvent(walking, latest(walking, 'move', 2)))).toEqual([
    [10, 0, false],
    [22, 0, true],
  ]);
});

test('a jump does not undo a walk that starts before it lands', () => {
  const scenario = withJump(withWalking(emptyScenario('entity'), 5, true), 0);
  expect(latest(scenario, 'move', 20).velocity.z).toBe(0.2);
});

test('a jump that is taken back leaves no landing, and nobody in the air', () => {
  const scenario = withWalking(withJump(emptyScenario('entity'), 0), 5, true);
  expect(movesOf(withoutEvent(scenario, scenario.events[0]))).toEqual([[5, 0.2, true]]);
});

test('a drag of the gaze leaves one event in each tick', () => {
  const drag = [
    [3, 5],
    [4, 10],
    [4, 15],
  ];
  const scenario = drag.reduce((s, [tick, yaw]) => withLook(s, tick, { yaw, pitch: 0 }), emptyScenario('entity'));
  expect(scenario.events).toMatchObject([
    { tick: 3, yaw: 5 },
    { tick: 4, yaw: 15 },
  ]);
});
