import { parseSjson } from '../sjson/parse';
import type { Range } from '../sjson/splice';
import type { ValueNode } from '../sjson/tree';
import { type Origins, itemOrigins, nameOrigins } from './members';
import { differingStretches } from './stretches';

/** A range of the earlier text, and what stands there now. */
export interface TextChange extends Range {
  insert: string;
}

/** An offset in the earlier text, and the same place in the later one. */
type Anchor = [before: number, after: number];

/**
 * What turns one text into another, in order. SJSON and JSON are compared value by value, so that a new item is not
 * mistaken for a change to one that looks like it. Any other text is compared line by line.
 */
export function textChanges(before: string, after: string): TextChange[] {
  if (before === after) return [];
  const [old, now] = [parseSjson(before), parseSjson(after)];
  const inner = old.whole && now.whole ? anchorsInside(old.root, now.root, before, after) : [];
  const anchors: Anchor[] = [[0, 0], ...inner, [before.length, after.length]];
  return anchors.slice(1).flatMap(([oldEnd, end], index) => {
    const [oldStart, start] = anchors[index]!;
    return lineChanges(before.slice(oldStart, oldEnd), after.slice(start, end), oldStart);
  });
}

function anchorsInside(old: ValueNode, now: ValueNode, before: string, after: string): Anchor[] {
  if (old.kind !== now.kind || before.slice(old.start, old.end) === after.slice(now.start, now.end)) return [];
  const [olds, nows] = [membersOf(old), membersOf(now)];
  const [keys, values] = [
    (members: Member[]) => members.map(({ key }) => key),
    (members: Member[]) => members.map(({ value }) => value),
  ];
  const origins = old.kind === 'array' ? itemOrigins(values(olds), values(nows)) : nameOrigins(keys(olds), keys(nows));
  return inOrder(origins).flatMap(([origin, index]): Anchor[] => {
    const [was, is] = [olds[origin]!, nows[index]!];
    return [
      [was.start, is.start],
      [was.value.start, is.value.start],
      ...anchorsInside(was.value, is.value, before, after),
      [was.value.end, is.value.end],
    ];
  });
}

interface Member {
  key: string;
  start: number;
  value: ValueNode;
}

function membersOf(node: ValueNode): Member[] {
  if (node.kind === 'scalar') return [];
  if (node.kind === 'array') return node.items.map((value) => ({ key: '', start: value.start, value }));
  return node.entries.map(({ key, keySpan, value }) => ({ key, start: keySpan.start, value }));
}

/** The members that kept their order, each as its index before and now. One that moved was cut and pasted. */
function inOrder(origins: Origins): [number, number][] {
  const pairs = origins.flatMap((origin, index): [number, number][] => (origin === undefined ? [] : [[origin, index]]));
  const order = pairs.map(([origin]) => origin);
  const moved = differingStretches(order.toSorted((a, b) => a - b).map(String), order.map(String));
  return pairs.filter((_, index) => !moved.some(({ after }) => index >= after.start && index < after.end));
}

function lineChanges(before: string, after: string, offset: number): TextChange[] {
  if (before === after) return [];
  const [olds, nows] = [linesAndEnds(before), linesAndEnds(after)];
  const offsets = [offset];
  for (const { length } of olds) offsets.push(offsets.at(-1)! + length);
  return differingStretches(olds, nows).map((stretch) => ({
    start: offsets[stretch.before.start]!,
    end: offsets[stretch.before.end]!,
    insert: nows.slice(stretch.after.start, stretch.after.end).join(''),
  }));
}

/** A line's end counts apart, so that adding a line after the last one is no change to that one. */
const linesAndEnds = (text: string): string[] => text.match(/\r\n?|\n|[^\r\n]+/g) ?? [];
