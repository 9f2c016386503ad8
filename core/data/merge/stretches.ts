import { diffArrays } from 'diff';
import type { Range } from '../sjson/splice';

/** A run of one sequence, and the run that took its place in another. Either may be empty. */
export interface Stretch {
  before: Range;
  after: Range;
}

/** Past this, the search for what two sequences share would be slow, and all between their ends counts as changed. */
const MOST_DIFFERENCES = 1000;

/** Where two sequences differ, in order. A change of one element is never read as a shift of its like neighbours. */
export function differingStretches(before: readonly string[], after: readonly string[]): Stretch[] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const whole = {
    before: { start: head, end: before.length - tail },
    after: { start: head, end: after.length - tail },
  };
  const parts = diffArrays(before.slice(head, whole.before.end), after.slice(head, whole.after.end), {
    maxEditLength: MOST_DIFFERENCES,
  });
  if (!parts) return [whole];

  const stretches: Stretch[] = [];
  let [old, now] = [head, head];
  let open: Stretch | undefined;
  for (const { added, removed, count } of parts) {
    if (!added && !removed) open = undefined;
    else if (!open) stretches.push((open = { before: { start: old, end: old }, after: { start: now, end: now } }));
    if (!added) old += count;
    if (!removed) now += count;
    if (open) [open.before.end, open.after.end] = [old, now];
  }
  return stretches;
}
