import type { Position } from '../../files/text';

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** The way to a value: keys of objects and indices of arrays. */
export type ValuePath = readonly (string | number)[];

/** A stretch of the text, in UTF-16 offsets, with the line and column of its start. */
export interface Span extends Position {
  start: number;
  end: number;
}

export type ValueNode = ScalarNode | ArrayNode | ObjectNode;

export interface ScalarNode extends Span {
  kind: 'scalar';
  value: null | boolean | number | string;
  /** As it is spelled, if it has no quotes: `26.10` is not `26.1` to someone who means a version. */
  word?: string;
}

export interface ArrayNode extends Span {
  kind: 'array';
  items: ValueNode[];
}

export interface ObjectNode extends Span {
  kind: 'object';
  /** In the file's order, repeated keys included. */
  entries: Entry[];
}

export interface Entry {
  key: string;
  keySpan: Span;
  value: ValueNode;
}

/** Each key once, with the last value given for it. */
export const entriesOf = (node: ObjectNode): Map<string, Entry> =>
  new Map(node.entries.map((entry) => [entry.key, entry]));

export function childOf(node: ValueNode | undefined, step: string | number): ValueNode | undefined {
  if (node?.kind === 'array') return typeof step === 'number' ? node.items[step] : undefined;
  return node?.kind === 'object' ? node.entries.findLast((entry) => entry.key === step)?.value : undefined;
}

export const nodeAt = (root: ValueNode | undefined, path: ValuePath): ValueNode | undefined =>
  path.reduce(childOf, root);

export const stringOf = (node: ValueNode | undefined): string | undefined =>
  node?.kind === 'scalar' && typeof node.value === 'string' ? node.value : undefined;

export function jsonOf(node: ValueNode): Json {
  if (node.kind === 'scalar') return node.value;
  if (node.kind === 'array') return node.items.map(jsonOf);
  return Object.fromEntries(node.entries.map(({ key, value }) => [key, jsonOf(value)]));
}

/** `server.pack`, `events[2].tick`, `components["minecraft:x"]`. */
export function pathText(path: ValuePath): string {
  const steps = path.map((step) =>
    typeof step === 'string' && /^[\p{L}\p{N}_$-]+$/u.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`,
  );
  return steps.join('').replace(/^\./, '');
}
