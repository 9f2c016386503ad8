import assert from 'node:assert/strict';
import { readScenario } from '#core/server/read-scenario';
import { printRatio, race } from './measure';

const EVENTS = 2000;
const EVENT = '{ tick = 1 type = "move" velocity = { x = 0.1 } } // on and on\n';

function reading(events) {
  const text = `events = [\n${EVENT.repeat(events)}]`;
  return () => assert.equal(readScenario('long.scenario', text).scenario.events.length, events);
}

const [short, long] = race(reading(EVENTS), reading(8 * EVENTS));
printRatio('Time to read a data file eight times as long', long / short, { atMost: 14 });
