// Which row stands for a version of FreeMinecraftModels. It loads none of a row's code.
import type { Row } from '../server/release';
import { versionNumbers } from '../settings/version';

/** Each row with the first version that it stands for, the oldest first. */
const FIRST_VERSIONS: readonly [Row, major: number, minor: number][] = [
  ['2.10', 0, 0],
  ['2.15', 2, 13],
  ['2.16', 2, 16],
];

export const ROWS: readonly Row[] = FIRST_VERSIONS.map(([row]) => row);
export const NEWEST_ROW = ROWS.at(-1)!;

/** With no version it is the oldest row, so that a project that names none goes on as it always has. */
export function rowOf(version: string): Row {
  const [major, minor] = versionNumbers(version) ?? [0, 0];
  return FIRST_VERSIONS.findLast((first) => (major - first[1] || minor - first[2]) >= 0)![0];
}

/** The versions that a row stands for, in words. */
export function versionsOf(row: Row): string {
  const at = ROWS.indexOf(row);
  const [, major, minor] = FIRST_VERSIONS[at]!;
  const next = FIRST_VERSIONS[at + 1];
  if (!next) return `${major}.${minor} or later`;
  const last = `${next[1]}.${next[2] - 1}`;
  return at === 0 ? `${last} or earlier` : `${major}.${minor} to ${last}`;
}

/** Whether a row's rules come from this very version. Any other has a row that only stands in for it. */
export const hasOwnRow = (version: string): boolean => versionNumbers(version)?.join('.') === rowOf(version);
