import type { Compression, ZipEntry, ZipPart } from '../files/zip/entry';
import { zipEntries } from '../files/zip/read';
import { ASSETS } from '../pack/layout';
import { type Problem, problem } from '../problems/problem';
import { listed, plural, quote } from '../problems/wording';
import { SETTINGS_FILE } from '../settings/settings';
import type { PackContents } from './contents';
import { servedFormats } from './mcmeta';
import { isContested, packEntry, shippedModels } from './packed-model';
import { sharedFiles } from './shared-files';
import { type Conflict, PackStack } from './stack';

type Contents = Pick<PackContents, 'settings' | 'models' | 'merged'>;

/** All of the combined pack but its icon: our entries, and under them those of the merged packs. */
export function* stackedParts(
  contents: Contents,
  compression: Compression,
  onConflict?: (conflict: Conflict) => void,
): Generator<ZipPart> {
  const isKept = ({ path }: ZipEntry): boolean => path !== 'pack.png';
  const packs = contents.merged.flatMap(({ name, zip }) =>
    zip ? { name, entries: [...zipEntries(zip)].filter(isKept) } : [],
  );
  const stack = new PackStack(packs, servedFormats(contents.settings.minecraft), compression, onConflict);
  for (const part of ownParts(contents, compression, stack.reaches(ASSETS))) {
    yield part instanceof Uint8Array ? part : stack.takeUnder(part);
  }
  yield* stack.entries;
}

/** What is wrong with the merged packs, and where they clash with each other or with ours. */
export function mergeProblems(contents: Contents, compression: Compression): Problem[] {
  if (contents.merged.length === 0) return [];
  const conflicts: Conflict[] = [];
  const parts = stackedParts(contents, compression, (conflict) => conflicts.push(conflict));
  while (!parts.next().done);
  return contents.merged.flatMap(({ name, problems }) => {
    const lost = conflicts.filter(({ loser }) => loser === name);
    return lost.length > 0 ? [...problems, conflictProblem(name, lost)] : problems;
  });
}

/** A model's zip goes whole, which is many times quicker, unless its entries have to be looked at `singly`. */
function* ownParts({ models, settings }: Contents, compression: Compression, singly: boolean): Generator<ZipPart> {
  const shipped = shippedModels(models);
  const shared = sharedFiles(shipped, settings.minecraft);
  for (const [path, bytes] of Object.entries(shared)) yield packEntry(path, bytes, compression, settings.optimize);

  // No path may come twice.
  const taken = new Set(Object.keys(shared));
  for (const { pack, mayClash } of shipped) {
    if (!singly && !mayClash) {
      yield pack;
      continue;
    }
    for (const entry of zipEntries(pack)) {
      if (taken.has(entry.path)) continue;
      if (isContested(entry.path)) taken.add(entry.path);
      yield entry;
    }
  }
}

function conflictProblem(name: string, conflicts: Conflict[]): Problem {
  const nameOfWinner = ({ winner }: Conflict): string => (winner === undefined ? 'Diptych’s pack' : quote(winner));
  const paths = listed(conflicts.map(({ path }) => path));
  const unread = conflicts.find(({ unreadable }) => unreadable);
  const cause = unread ? ` ${unread.path} cannot be combined, since ${unread.unreadable}.` : '';
  return problem('merge-conflict', SETTINGS_FILE, {
    message: `The pack ${quote(name)} loses ${plural(conflicts.length, 'file')} to ${listed(conflicts.map(nameOfWinner))}, so players do not see its ${paths}.${cause}`,
    fix: unread
      ? 'Correct that file, or get a sound copy of the pack from its author.'
      : 'Remove the file from one of the packs, or reorder merge: a later pack lies over an earlier one, and Diptych’s over all.',
    places: conflicts.map((conflict) => ({
      path: conflict.path,
      detail: conflict.unreadable ? `not combined, since ${conflict.unreadable}` : `${nameOfWinner(conflict)} wins`,
    })),
  });
}
