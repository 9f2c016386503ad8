import type { ProjectFiles } from '../files/host';
import { isMachinePath } from '../files/machine-paths';
import { folded, isPlainPath, nameOf } from '../files/paths';
import { type Problem, problem } from '../problems/problem';
import { quote } from '../problems/wording';
import { readCompanion } from '../server/effects/search';
import { entryCovers } from '../settings/include';
import { SETTINGS_FILE } from '../settings/settings';
import { type Gathered, IN_PACKAGE } from './layout';

const OWN_NAMES = new Set(Object.values(IN_PACKAGE).map((path) => path.replace('/', '')));

/** `paths` are the project's, to tell a folder from a file that is missing. */
export function gatherExtras(extras: readonly string[], paths: readonly string[], sources: ProjectFiles): Gathered {
  const gathered: Gathered = { files: [], problems: [] };
  for (const entry of extras) {
    const path = entry.replace(/^\//, '');
    const found = isPlainPath(path) ? readCompanion(path, sources) : undefined;
    if (!found || 'reason' in found) gathered.problems.push(missing(entry, found?.reason, paths));
    else if (OWN_NAMES.has(folded(nameOf(path)))) gathered.problems.push(reserved(entry));
    else gathered.files.push({ path: nameOf(found.path), source: found.path, bytes: found.bytes });
  }
  return gathered;
}

function missing(entry: string, refusal: string | undefined, paths: readonly string[]): Problem {
  const [reason, fix] = refusal
    ? [`cannot be read, since ${refusal}`, 'Check the file’s size and permissions.']
    : paths.some((path) => entryCovers(entry, path))
      ? ['is a folder', 'List each of its files.']
      : isMachinePath(entry) || entry.split('/').includes('..')
        ? ['lies outside the project', 'Copy it into the project, and write its path from there.']
        : ['is not a file of the project', 'Write its path from the project’s folder, or remove the entry.'];
  return problem('package-incomplete', SETTINGS_FILE, {
    fault: 'extra-missing',
    message: `The extra ${quote(entry)} ${reason}, so the package lacks it.`,
    fix,
    places: [{ path: 'extras', detail: entry }],
  });
}

const reserved = (entry: string): Problem =>
  problem('package-incomplete', SETTINGS_FILE, {
    fault: 'path-taken',
    message: `The extra ${quote(entry)} has a name that the package needs for itself, so it is left out.`,
    fix: 'Rename the file.',
    places: [{ path: 'extras', detail: entry }],
  });
