// The events that were added to format 1, as users have stored them. Never edit the file or what it means.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readScenario } from '#core/server/read-scenario';

test('a scenario that swims, steers and hides a bone opens whole', () => {
  const text = readFileSync(new URL('scenario-events-2/swim-steer-hide.scenario', import.meta.url), 'utf8');
  const events = [
    { tick: 1, type: 'swim', on: false },
    { tick: 2, type: 'steer', on: false },
    { tick: 3, type: 'hide', bone: 'Saddle', on: false },
    { tick: 0, type: 'swim', on: true },
    { tick: 0, type: 'steer', on: true },
    { tick: 0, type: 'hide', bone: '', on: true },
  ];
  expect(readScenario('a.scenario', text)).toMatchObject({ scenario: { ticks: 40, events }, problems: [] });
});
