import assert from 'node:assert/strict';
import { readScenario } from '#core/server/read-scenario';
import { checked } from '#test/support/types';
import { printRatio, race } from './measure';

const EVENTS = 2000;
const EVENT = '{ tick = 1 type = "move" velocity = { x = 0.1 } } // on and on\n';

function reading(events) {
  const text = `events = [\n${EVENT.repeat(events)}]`;
  return () => assert.equal(readScenario('long.scenario', text).scenario.events.length, events);
}

const [short, long] = race(reading(EVENTS), reading(8 * EVENTS));
printRatio('Time to read a data file eight times as long', long / short, { atMost: 14 });

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('\n');
const listOf = (value, types = '') =>
  `extension = "d" export = { type = ":array" value = ${value} } types = { ${types} }`;

/** Each gives a project that is `n` large in every way at once, and whether it has faults. */
const GROWING = {
  'chained aliases': (n) => [
    { 'a.type': `types = { ${times(n, (i) => `t${i} = "#t${i + 1}"`)} t${n} = ":bool" }` },
    true,
  ],
  'cases, each in the wrong letter case': (n) => [
    {
      'd.type': listOf(`{ type = ":enum" cases = [${times(n, (i) => `"case${i}"`)}] }`),
      'a.d': `[${times(n, (i) => `"CASE${i}"`)}]`,
    },
    false,
  ],
  'cases, each misspelt': (n) => [
    {
      'd.type': listOf(`{ type = ":enum" cases = [${times(n, (i) => `"c${i}"`)}] }`),
      'a.d': `[${times(n, (i) => `"k${i}"`)}]`,
    },
    true,
  ],
  'implementers with aliases, each used': (n) => [
    {
      'd.type': listOf(
        '"#i"',
        `i = ":interface" ${times(n, (i) => `s${i} = { type = ":struct" implements = { "#i" = "a${i}" } }`)}`,
      ),
      'a.d': `[${times(n, (i) => `{ type = "a${i}" }`)}]`,
    },
    false,
  ],
};

const checking =
  ([files, isFaulty]) =>
  () =>
    assert.equal(checked(files).problems.length > 0, isFaulty);

// Work that grew with the square would give 100. Linear work gives over 10, as its tables outgrow the processor's cache.
for (const [name, make] of Object.entries(GROWING)) {
  const [few, many] = race(checking(make(1000)), checking(make(10_000)));
  const detail = `${few.toFixed(0)} ms for 1,000, ${many.toFixed(0)} ms for 10,000`;
  printRatio(`Time to check ten times the ${name}`, many / few, { atMost: 20, detail });
}

const choosingAmong = (cases) => [
  {
    'd.type': listOf(`{ type = ":enum" cases = [${times(cases, (i) => `"case${i}"`)}] }`),
    'a.d': `[${times(20_000, (i) => `"CASE${i % cases}"`)}]`,
  },
  false,
];
const [amongFew, amongMany] = race(checking(choosingAmong(200)), checking(choosingAmong(2000)));
printRatio('Time to check as many values against ten times the cases', amongMany / amongFew, { atMost: 2 });
