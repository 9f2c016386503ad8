import { remembered } from '../base/remember';
import { folded, withFolders } from '../files/paths';
import type { Settings } from './settings';

const WHOLE_PROJECT = '.';

/** Whether a setting is a list of such entries, for which a lone one may stand. */
export const isPathList = (key: unknown): boolean => key === 'include' || key === 'extras';

/** Paths as people type them, as project paths. A blank one is a row that is not filled in yet. */
export function plainEntries(entries: readonly string[]): string[] {
  const plain = entries
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map((entry) => entry.replace(/[\\/]+/g, '/').replace(/(?<=^|\/)\.(?:\/|$)/g, ''))
    .map((entry) => entry.replace(/\/$/, '') || WHOLE_PROJECT);
  return [...new Set(plain)];
}

/** A slash at an entry's start is the project's root. */
export const entryKey = (entry: string): string => folded(entry.replace(/^\//, ''));

/** The keys of the entries that would take this file. */
export const keysTaking = (file: string): string[] => [...withFolders(folded(file)), WHOLE_PROJECT];

/** Whether an entry is this file, or a folder that holds it. */
export const entryCovers = (entry: string, file: string): boolean => keysTaking(file).includes(entryKey(entry));

const keysOf = remembered((include: string[]) => new Set(include.map(entryKey)));

/** Whether a build, an install and a package take this model. */
export function isIncluded(file: string, { include }: Pick<Settings, 'include'>): boolean {
  return include.length === 0 || keysTaking(file).some((key) => keysOf(include).has(key));
}
