import { ALL_BOW_STATES, BOW_STATES } from '../../model/names';
import { type PackFiles, jsonBytes, resourceId, resourcePath } from '../layout';

const IDLE = '_idle';

/** The item definitions for the models with these ids, which have display models. A bow's states share one. */
export function displayItems(ids: readonly string[]): PackFiles {
  const present = new Set(ids);
  const definitions = new Map<string, object>(ids.map((id) => [id, leaf(id)]));
  for (const base of ids.filter((id) => id.endsWith(IDLE)).map((id) => id.slice(0, -IDLE.length))) {
    if (!BOW_STATES.every((state) => present.has(`${base}_${state}`))) continue;
    for (const state of ALL_BOW_STATES) definitions.delete(`${base}_${state}`);
    definitions.set(base, present.has(`${base}_charged`) ? crossbow(base) : bow(base));
  }
  return Object.fromEntries(
    [...definitions].map(([id, model]) => [resourcePath('items', resourceId(`display/${id}`)), jsonBytes({ model })]),
  );
}

const leaf = (id: string): object => ({ type: 'minecraft:model', model: resourceId(`display/${id}`) });

const bow = (base: string): object => drawing(base, { property: 'minecraft:use_duration', scale: 0.05 }, 0.65, 0.9);

function crossbow(base: string): object {
  return {
    type: 'minecraft:select',
    property: 'minecraft:charge_type',
    cases: ['arrow', 'rocket'].map((when) => ({ when, model: leaf(`${base}_charged`) })),
    fallback: drawing(base, { property: 'minecraft:crossbow/pull' }, 0.58, 1),
  };
}

function drawing(base: string, measure: object, half: number, full: number): object {
  return {
    type: 'minecraft:condition',
    property: 'minecraft:using_item',
    on_false: leaf(`${base}_idle`),
    on_true: {
      type: 'minecraft:range_dispatch',
      ...measure,
      fallback: leaf(`${base}_draw_start`),
      entries: [
        { threshold: half, model: leaf(`${base}_draw_half`) },
        { threshold: full, model: leaf(`${base}_draw_full`) },
      ],
    },
  };
}
