// Which member of a changed collection was which before. A file gives its items no ids, so only their values tell.
import { type ValueNode, jsonOf } from '../sjson/tree';
import { type Stretch, differingStretches } from './stretches';

/** For each member now, its index before. Nothing for one that is new. */
export type Origins = (number | undefined)[];

const MOST_COMPARISONS = 10_000;

const printed = (node: ValueNode): string => JSON.stringify(jsonOf(node));

export function itemOrigins(before: readonly ValueNode[], after: readonly ValueNode[]): Origins {
  return originsOf(before.map(printed), after.map(printed), (old, now) => sharedParts(before[old]!, after[now]!));
}

/** A name that takes another's place is the same member, renamed. */
export const nameOrigins = (before: readonly string[], after: readonly string[]): Origins =>
  originsOf(before, after, () => 0);

type Likeness = (old: number, now: number) => number;

function originsOf(before: readonly string[], after: readonly string[], likeness: Likeness): Origins {
  const stretches = differingStretches(before, after);
  const changed = (side: keyof Stretch): number[] => stretches.flatMap((stretch) => indicesIn(stretch, side));
  const [gone, come] = [new Set(changed('before')), new Set(changed('after'))];
  const kept = [...before.keys()].filter((index) => !gone.has(index)).values();
  const origins: Origins = after.map((_, index) => (come.has(index) ? undefined : kept.next().value));

  function pair(old: number, now: number): void {
    if (!gone.has(old) || !come.has(now)) return;
    origins[now] = old;
    gone.delete(old);
    come.delete(now);
  }

  const moved = new Map([...gone].map((index) => [before[index]!, index]));
  for (const now of come) pair(moved.get(after[now]!) ?? -1, now);

  for (const stretch of stretches) {
    const left = (): [number[], number[]] => [
      indicesIn(stretch, 'before').filter((index) => gone.has(index)),
      indicesIn(stretch, 'after').filter((index) => come.has(index)),
    ];
    for (const { old, now } of mostAlike(...left(), likeness)) pair(old, now);
    const [olds, nows] = left();
    if (olds.length === nows.length) olds.forEach((old, index) => pair(old, nows[index]!));
  }
  return origins;
}

function mostAlike(olds: number[], nows: number[], likeness: Likeness): { old: number; now: number }[] {
  if (olds.length * nows.length > MOST_COMPARISONS) return [];
  return olds
    .flatMap((old) => nows.map((now) => ({ old, now, shared: likeness(old, now) })))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared);
}

function sharedParts(before: ValueNode, after: ValueNode): number {
  const parts = new Set(partsOf(before));
  return partsOf(after).filter((part) => parts.has(part)).length;
}

/** Each plain value inside a collection, with the keys that lead to it. */
function partsOf(node: ValueNode, keys = ''): string[] {
  if (node.kind === 'scalar') return [keys + printed(node)];
  if (node.kind === 'array') return node.items.flatMap((item) => partsOf(item, keys));
  return node.entries.flatMap(({ key, value }) => partsOf(value, `${keys}${key} `));
}

function indicesIn(stretch: Stretch, side: keyof Stretch): number[] {
  const { start, end } = stretch[side];
  return Array.from({ length: end - start }, (_, index) => start + index);
}
