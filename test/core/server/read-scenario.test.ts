import { expect, test } from 'vitest';
import { builtInType } from '#core/data/types/registry';
import { readScenario } from '#core/server/read-scenario';
import { CARRIERS, MOST_SCENARIO_TICKS } from '#core/server/scenario';

test('every event is read, with its defaults', () => {
  const types = ['play', 'stop', 'move', 'attack', 'sneak', 'look', 'viewers', 'kill', 'remove'];
  const text = `events = [${types.map((type, tick) => `{ tick = ${tick} type = "${type}" }`).join('\n')}]`;
  expect(readScenario('s.scenario', text)).toEqual({
    problems: [],
    scenario: {
      kind: 'entity',
      ticks: 80,
      events: [
        { tick: 0, type: 'play', animation: '', blend: false, loop: false },
        { tick: 1, type: 'stop' },
        { tick: 2, type: 'move', velocity: { x: 0, y: 0, z: 0 }, onGround: true },
        { tick: 3, type: 'attack' },
        { tick: 4, type: 'sneak', on: true },
        { tick: 5, type: 'look', yaw: 0, pitch: 0 },
        { tick: 6, type: 'viewers', count: 1 },
        { tick: 7, type: 'kill' },
        { tick: 8, type: 'remove' },
      ],
    },
  });
});

test('an unknown event is a problem and is left out', () => {
  const { scenario, problems } = readScenario(
    's.scenario',
    'events = [{ type = "atack" }\n{ type = "stop" tick = "4" }]',
  );
  expect(scenario.events).toEqual([{ type: 'stop', tick: 4 }]);
  expect(problems).toMatchObject([
    { code: 'data-invalid', fix: 'Did you mean "attack"?', places: [{ path: 'events[0].type' }] },
  ]);
});

test('the type admits what the state machine plays', () => {
  const { fields } = builtInType('diptych/scenario');
  expect(fields.get('kind').cases).toEqual(CARRIERS);
  expect(fields.get('ticks').max).toBe(MOST_SCENARIO_TICKS);
});
