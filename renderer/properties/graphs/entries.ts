// What a curve and a gradient have in common: entries that are evenly spaced in a list, or placed by a dict's keys.
import { clamp, round } from '#core/base/math/scalar';
import { type Field, memberOf, membersOf, nodeOf, removing, setting } from '#core/data/forms/field';
import type { ValueEdit } from '#core/data/sjson/apply-edits';
import { type Json, jsonOf } from '#core/data/sjson/tree';
import type { TypeOf } from '#core/data/types/type';
import { plainNumber } from '#core/files/json-values';
import { type Extent, grainOf, toGrain } from './graph';

export interface GraphEntry {
  member: Field;
  x: number;
  json: Json;
}

export const MOST_ENTRIES = 100;

export const isKeyed = (field: Field): boolean => field.type.kind === 'dict';

/** From left to right. As in the engine, a key that is no number counts for nothing, nor does a blank under one. */
export function graphEntries(field: Field): GraphEntry[] {
  const entries = membersOf(field).flatMap((member, index, all) => {
    const json = jsonOf(nodeOf(member));
    if (!isKeyed(field)) return { member, json, x: index / Math.max(1, all.length - 1) };
    const x = plainNumber(member.path.at(-1));
    return x === undefined || json === null || String(json).trim() === '' ? [] : { member, json, x };
  });
  return entries.sort((a, b) => a.x - b.x);
}

export const domainOf = (entries: readonly GraphEntry[]): Extent => [
  Math.min(0, entries[0]!.x),
  Math.max(1, entries.at(-1)!.x),
];

/** An entry stays between its neighbours, so no two ever share a key. */
export function roomOf(field: Field, entries: readonly GraphEntry[], index: number): Extent | undefined {
  if (!isKeyed(field)) return undefined;
  const domain = domainOf(entries);
  const [before, { x }, after] = [entries[index - 1], entries[index]!, entries[index + 1]];
  const grain = grainOf(domain);
  return [
    Math.min(x, before ? round(before.x + grain, 10) : domain[0]),
    Math.max(x, after ? round(after.x - grain, 10) : domain[1]),
  ];
}

/** As Snowstorm spells one. */
export const keyAt = (x: number): string => (Number.isInteger(x) ? x.toFixed(1) : String(x));

/** It changes the entry's path, so it comes after any edit of its value. */
export const placing = ({ member }: GraphEntry, x: number | undefined): ValueEdit[] =>
  x === undefined ? [] : [...member.implied, { action: 'rename', path: member.path, key: keyAt(x) }];

/** A list that is still its default is written out by the first edit, and must not be by the next. */
export const impliedOnce = (edits: ValueEdit[]): ValueEdit[] => [...new Set(edits)];

/** A number that the file has in quotes keeps them. */
export const spelledLike = (old: Json | undefined, value: number): Json =>
  typeof old === 'string' ? String(value) : value;

export const removalOf = (entries: readonly GraphEntry[], index: number, least: number): ValueEdit[] | undefined =>
  entries.length > least ? removing(entries[index]!.member) : undefined;

/** Adds an item at the end of a list, and moves it back to its place. */
export function insertingAt(field: Field, index: number, value: Json): { edits: ValueEdit[]; step: number } {
  const count = membersOf(field).length;
  const swaps = Array.from({ length: count - index }, (_, back): ValueEdit => {
    return { action: 'swapWithNext', path: [...field.path, count - 1 - back] };
  });
  return { edits: [...setting(memberAt(field, count), value), ...swaps], step: index };
}

/** Likewise for a dict, whose keys stay in order if they were. `valueAt` is given the place as it is written. */
export function insertingKey(
  field: Field,
  entries: readonly GraphEntry[],
  near: number,
  valueAt: (x: number) => Json,
): { edits: ValueEdit[]; step: string } | undefined {
  const domain = domainOf(entries);
  const x = clamp(toGrain(near, grainOf(domain)), ...domain);
  if (entries.some((entry) => entry.x === x)) return undefined;
  const members = membersOf(field);
  const later = members.slice(members.findLastIndex(({ path }) => !(Number(path.at(-1)) > x)) + 1);
  const swaps = later.toReversed().map(({ path }): ValueEdit => ({ action: 'swapWithNext', path }));
  return { edits: [...setting(memberAt(field, keyAt(x)), valueAt(x)), ...swaps], step: keyAt(x) };
}

const memberAt = (field: Field, step: string | number): Field =>
  memberOf(field, step, (field.type as TypeOf<'array' | 'dict'>).value);
