import { listed, quote } from '../../problems/wording';

const LONGEST_COMPARED = 64;
const MOST_COMPARED = 500;

/** Advice for a name that is not one of the known ones: the nearest, if one is near, or else the list. */
export function suggestion(name: string, names: Iterable<string>): string {
  const known: string[] = [];
  for (const candidate of names) if (known.push(candidate) === MOST_COMPARED) break;
  if (known.length === 0) return 'Remove it.';
  const nearest = nearestTo(name, known);
  return nearest === undefined ? `Use one of ${listed(known.map(quote), 12)}.` : `Did you mean ${quote(nearest)}?`;
}

export function nearestTo(name: string, known: Iterable<string>): string | undefined {
  const folded = (text: string): string => text.slice(0, LONGEST_COMPARED).toLowerCase();
  const wanted = folded(name);
  let nearest: string | undefined;
  let least = Math.max(2, wanted.length / 3) + 0.5;
  for (const candidate of known) {
    const distance = editDistance(wanted, folded(candidate), least);
    if (distance < least && distance < name.length) [nearest, least] = [candidate, distance];
  }
  return nearest;
}

/** Gives up, with `limit`, as soon as it cannot be less. */
function editDistance(one: string, other: string, limit: number): number {
  if (Math.abs(one.length - other.length) >= limit) return limit;
  // The names of one set often start alike.
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  const [a, b] = [one.slice(shared), other.slice(shared)];
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(row[j]! + (a[i] === b[j] ? 0 : 1), row[j + 1]! + 1, next[j]! + 1));
    }
    row = next;
    if (row.every((distance) => distance >= limit)) return limit;
  }
  return row[b.length]!;
}
