import { folded } from '../files/paths';
import type { Settings } from './settings';

const WHOLE_PROJECT = '.';

/** Paths as people type them, as project paths. A blank one is a row that is not filled in yet. */
export function plainEntries(entries: readonly string[]): string[] {
  const plain = entries
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map((entry) => entry.replace(/[\\/]+/g, '/').replace(/(?<=^|\/)\.(?:\/|$)/g, ''))
    .map((entry) => entry.replace(/\/$/, '') || WHOLE_PROJECT);
  return [...new Set(plain)];
}

/** Whether an entry of `include` is this file, or a folder that holds it. A slash at its start is the project's root. */
export function entryCovers(entry: string, file: string): boolean {
  return entry === WHOLE_PROJECT || folded(`${file}/`).startsWith(folded(`${entry.replace(/^\//, '')}/`));
}

/** Whether a build, an install and a package take this model. */
export function isIncluded(file: string, { include }: Pick<Settings, 'include'>): boolean {
  return include.length === 0 || include.some((entry) => entryCovers(entry, file));
}
