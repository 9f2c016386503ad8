import { parseSjson } from '../sjson/parse';
import { type TextChange, textChanges } from './changes';

/** Both sets of changes to `base` in one text. Nothing if they touch the same value or line, or break each other. */
export function mergeTexts(base: string, mine: string, theirs: string): string | undefined {
  if (mine === base || mine === theirs) return theirs;
  if (theirs === base) return mine;
  const changes = [...textChanges(base, mine), ...textChanges(base, theirs)];
  changes.sort((a, b) => a.start - b.start || a.end - b.end);

  let merged = '';
  let last: TextChange = { start: -1, end: 0, insert: '' };
  for (const change of changes) {
    const isSamePlace = change.start === last.start && change.end === last.end;
    if (isSamePlace && change.insert === last.insert) continue;
    if (isSamePlace || change.start < last.end) return undefined;
    merged += base.slice(last.end, change.start) + change.insert;
    last = change;
  }
  merged += base.slice(last.end);
  return hasNewFaults(merged, mine, theirs) ? undefined : merged;
}

/** As when both add the same key, in different places. */
function hasNewFaults(merged: string, ...sources: string[]): boolean {
  const parsed = sources.map(parseSjson);
  if (!parsed.every(({ whole }) => whole)) return false;
  const { whole, faults } = parseSjson(merged);
  return !whole || parsed.every((source) => source.faults.length < faults.length);
}
