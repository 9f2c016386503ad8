// Files that the game itself stacks from pack to pack, and so must be joined when the packs become one.
import { type JsonObject, isObject } from '../files/json';
import { declaredAlike, overlaysIn } from './overlays';

export type Combiner = (lower: JsonObject, upper: JsonObject) => JsonObject;

/** The optional first folder is an overlay's. */
const inAssets = (pattern: string): RegExp => new RegExp(`^([^/]+/)?assets/[^/]+/${pattern}$`);

const COMBINERS: [RegExp, Combiner][] = [
  [inAssets('atlases/.+\\.json'), (lower, upper) => ({ ...upper, sources: joined('sources', lower, upper) })],
  // A font takes each glyph from the first provider that has it.
  [inAssets('font/.+\\.json'), (lower, upper) => ({ ...upper, providers: joined('providers', upper, lower) })],
  [inAssets('lang/[^/]+\\.json'), (lower, upper) => ({ ...lower, ...upper })],
  [inAssets('sounds\\.json'), combineSounds],
  [/^pack\.mcmeta$/, combineMetadata],
];

export const combinerFor = (path: string): Combiner | undefined => COMBINERS.find(([kind]) => kind.test(path))?.[1];

const listOr = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const objectOr = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** The first list, then what the second adds. Repeats within one stay: a sound that is listed twice plays more often. */
function union<Item>(first: Item[], second: Item[]): Item[] {
  const known = new Set(first.map((item) => JSON.stringify(item)));
  return [...first, ...second.filter((item) => !known.has(JSON.stringify(item)))];
}

function joined(list: string, first: JsonObject, second: JsonObject): unknown[] {
  return union(listOr(first[list]), listOr(second[list]));
}

function combineSounds(lower: JsonObject, upper: JsonObject): JsonObject {
  const events = Object.entries(upper).map(([name, event]): [string, unknown] => {
    const below = Object.hasOwn(lower, name) ? lower[name] : undefined;
    if (!isObject(event) || !isObject(below) || event.replace === true) return [name, event];
    return [name, { ...below, ...event, replace: below.replace, sounds: joined('sounds', below, event) }];
  });
  return { ...lower, ...Object.fromEntries(events) };
}

function combineMetadata(lower: JsonObject, upper: JsonObject): JsonObject {
  const entries = declaredAlike(union(overlaysIn(lower), overlaysIn(upper)));
  const block = joined('block', objectOr(lower.filter), objectOr(upper.filter));
  const language = { ...objectOr(lower.language), ...objectOr(upper.language) };
  return {
    ...lower,
    ...upper,
    ...(entries.length > 0 && { overlays: { entries } }),
    ...(block.length > 0 && { filter: { block } }),
    ...(Object.keys(language).length > 0 && { language }),
  };
}
