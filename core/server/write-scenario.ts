import { printEntry, type Style } from '../data/sjson/print';
import type { Json } from '../data/sjson/tree';
import type { Scenario, ScenarioEvent } from './scenario';

const STYLE: Style = { json: false, indent: '  ', newline: '\n' };

/** The text of a `.scenario` file, with an event on each line, in order of time. */
export function writeScenario({ kind, ticks, events }: Scenario): string {
  const lines = events.toSorted((a, b) => a.tick - b.tick).map((event) => `  { ${fieldsOf(event)} }\n`);
  return `kind = "${kind}"\nticks = ${ticks}\nevents = [\n${lines.join('')}]\n`;
}

function fieldsOf({ tick, type, ...rest }: ScenarioEvent): string {
  return Object.entries({ tick, type, ...rest })
    .map(([key, value]) => printEntry(key, value as Json, STYLE, ''))
    .join(' ');
}
