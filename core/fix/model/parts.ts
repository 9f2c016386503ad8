// The parts of a model's JSON, with the way to each, in the order in which the reader meets them.
import { seededRandom } from '../../base/math/random';
import { remembered } from '../../base/remember';
import type { Json, ValuePath } from '../../data/sjson/tree';
import { type JsonObject, isObject } from '../../files/json';
import { readKeyword, readList, readObject, readText } from '../../files/json-values';
import { isHitboxName } from '../../model/names';
import { quote } from '../../problems/wording';
import type { SourceChange } from '../remedy';

export interface JsonPart {
  json: JsonObject;
  path: ValuePath;
}

export interface TrackPart extends JsonPart {
  uuid: string;
  isEffects: boolean;
  keys: JsonPart[];
}

/** `node` is its place in the outliner. From format 5, its fields are in `groups`. */
export interface GroupPart {
  node: JsonPart;
  holderOf(field: string): JsonPart;
}

export const wholeOf = (json: JsonObject): JsonPart => ({ json, path: [] });

export function partsIn({ json, path }: JsonPart, list: string): JsonPart[] {
  return readList(json[list]).flatMap((item, i) => (isObject(item) ? { json: item, path: [...path, list, i] } : []));
}

// A fix may ask for these lists once for each of thousands of changes.
export const animationParts = remembered((model: JsonObject) => partsIn(wholeOf(model), 'animations'));

export const elementParts = remembered((model: JsonObject) => {
  const parts = partsIn(wholeOf(model), model.elements ? 'elements' : 'cubes');
  return new Map(parts.map((part) => [readText(part.json.uuid), part]));
});

export function trackParts({ json, path }: JsonPart): TrackPart[] {
  const field = json.animators ? 'animators' : 'bones';
  const animators = { json: readObject(json[field]), path: [...path, field] };
  return Object.entries(animators.json).map(([uuid, value]) => {
    const track = { json: readObject(value), path: [...animators.path, uuid] };
    // The oldest files have a bare list of keys here.
    const keys = isObject(value) ? partsIn(track, 'keyframes') : partsIn(animators, uuid);
    return { ...track, uuid, keys, isEffects: uuid === 'effects' || track.json.type === 'effect' };
  });
}

/** The oldest files have the values on the key itself. */
export const pointParts = (key: JsonPart): JsonPart[] => (key.json.data_points ? partsIn(key, 'data_points') : [key]);

export const channelOfKey = ({ json }: JsonPart): string => readKeyword(json.channel);

/** Indexed like a model's bones, so the first, for the root, is absent. */
export const groupParts = remembered((model: JsonObject): (GroupPart | undefined)[] => {
  const listed = new Map(partsIn(wholeOf(model), 'groups').map((part) => [readText(part.json.uuid), part]));
  const groups: (GroupPart | undefined)[] = [undefined];
  function visit(parent: JsonPart, list: string): void {
    for (const node of partsIn(parent, list)) {
      const uuid = readText(node.json.uuid);
      if (uuid && elementParts(model).has(uuid)) continue;
      const entry = listed.get(uuid);
      const holderOf = (field: string): JsonPart =>
        entry && !(field in node.json && !(field in entry.json)) ? entry : node;
      if (list === 'outliner' && isHitboxName(readText(holderOf('name').json.name))) continue;
      groups.push({ node, holderOf });
      visit(node, 'children');
    }
  }
  visit(wholeOf(model), 'outliner');
  return groups;
});

const shown = (value: unknown): string | undefined =>
  typeof value === 'string' ? quote(value) : JSON.stringify(value)?.slice(0, 80);

export function setField({ json, path }: JsonPart, field: string, value: Json, what: string): SourceChange {
  const edits = [{ action: 'set', path: [...path, field], value } as const];
  return { what, before: shown(json[field]), after: shown(value), edits };
}

/** Touches only the numbers that differ, so that the others keep their spelling. */
export function setNumbers(part: JsonPart, field: string, numbers: readonly number[], what: string): SourceChange {
  const [whole, old] = [setField(part, field, [...numbers], what), part.json[field]];
  if (!Array.isArray(old)) return whole;
  const isSame = (value: number, i: number): boolean => readText(old[i]) !== '' && Number(old[i]) === value;
  const edits = numbers.flatMap((value, i) =>
    isSame(value, i) ? [] : ({ action: 'set', path: [...part.path, field, i], value } as const),
  );
  return { ...whole, edits };
}

export function removePart({ path }: JsonPart, what: string, before: string): SourceChange {
  return { what, before, edits: [{ action: 'remove', path }] };
}

/** The edit that adds an item to one of a model's lists, or the list with it. */
export function appendTo(model: JsonObject, list: string, value: Json): SourceChange['edits'][number] {
  const items = model[list];
  return Array.isArray(items)
    ? { action: 'set', path: [list, items.length], value }
    : { action: 'set', path: [list], value: [value] };
}

/** The same for the same text, so that a fix gives the same bytes every time. */
export function uuidFrom(text: string): string {
  const random = seededRandom([...text].reduce((hash, letter) => Math.imul(hash, 31) + letter.codePointAt(0)!, 7));
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => Math.floor(random() * 16).toString(16));
}
