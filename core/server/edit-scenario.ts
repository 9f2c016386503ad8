import { removeValue, setValue } from '../data/sjson/edit';
import { parseSjson } from '../data/sjson/parse';
import { type ArrayNode, childOf, type Json } from '../data/sjson/tree';
import { SCENARIO_TYPE } from '../data/types/built-in';
import { readValue } from '../data/types/read';
import { builtInType } from '../data/types/registry';
import type { TypeOf } from '../data/types/type';
import type { Scenario, ScenarioEvent } from './scenario';

/**
 * Turns the text that was read as `before` into one that reads as `after`, and leaves its comments and layout alone.
 * An event that the two share is the same object. Gives nothing for a text too faulty to edit.
 */
export function editScenario(text: string, before: Scenario, after: Scenario): string | undefined {
  const { root, whole } = parseSjson(text);
  const list = childOf(root, 'events');
  if (!whole || root.kind !== 'object' || (list && list.kind !== 'array')) return undefined;

  for (const key of ['kind', 'ticks'] as const)
    if (after[key] !== before[key]) text = setValue(text, [key], after[key]);

  const places = list ? placesOfEvents(list) : [];
  const [had, has] = [new Set(before.events), new Set(after.events)];
  const added = new Set(after.events.filter((event) => !had.has(event)));
  // From the last to the first, so that the places before each cut still hold.
  for (const [index, event] of [...before.events.entries()].reverse()) {
    if (has.has(event)) continue;
    const path = ['events', places[index]!];
    const changed = [...added].findLast(({ tick, type }) => tick === event.tick && type === event.type);
    if (!changed) text = removeValue(text, path);
    else for (const [key, value] of differences(event, changed)) text = setValue(text, [...path, key], value);
    added.delete(changed!);
  }
  for (const { tick, type, ...fields } of added) {
    text = setValue(text, ['events', Infinity], { tick, type, ...fields } as Json);
  }
  return text;
}

/** Reading leaves out an item that is no event, so an event's number is not its place in the file. */
function placesOfEvents(list: ArrayNode): number[] {
  const type = (builtInType(SCENARIO_TYPE) as TypeOf<'struct'>).fields.get('events')!;
  return list.items.flatMap((item, place) =>
    (readValue({ ...list, items: [item] }, type).value as Json[]).length > 0 ? [place] : [],
  );
}

function differences(before: ScenarioEvent, after: ScenarioEvent): [string, Json][] {
  const old = new Map(Object.entries(before));
  const fields = Object.entries(after) as [string, Json][];
  return fields.filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(old.get(key)));
}
