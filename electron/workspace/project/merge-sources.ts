import { resolve } from 'node:path';
import type { Problem } from '#core/problems/problem';
import { quote } from '#core/problems/wording';
import { type MergedPack, refusedPack } from '#core/project/merged-pack';
import { SETTINGS_FILE, type Settings } from '#core/settings/settings';
import type { MergeTask } from '../convert/tasks';
import { inWorker } from '../convert/workers';
import { digest } from '../digest';
import { type AllowedFolders, isInside, isWithin, realPathOf } from '../disk/bounds';
import { type Scan, emptyScan, pathNotAllowed, scanFolder } from '../disk/scan';
import { describeFailure } from '../failure';

interface Source {
  /** Changes whenever its files may have. */
  stamp: string;
  /** Absent while it is being read. */
  pack?: MergedPack;
}

/** The real path of a pack that the `merge` setting names. */
export const mergedPathOf = (root: string, name: string): string =>
  realPathOf(resolve(root, name.replaceAll('\\', '/')));

/** Keeps the packs that the `merge` setting names read and up to date. */
export class MergeSources {
  /** What the last update saw of each, for the watcher and for asking consent. */
  scans: Scan[] = [];
  /** Where the packs of any profile lie that need consent. */
  outsidePaths: string[] = [];
  private sources = new Map<string, Source>();

  constructor(private readonly onRead: () => void) {}

  get unfinished(): number {
    return this.sources.size - this.packs.length;
  }

  get packs(): MergedPack[] {
    return [...this.sources.values()].flatMap(({ pack }) => pack ?? []);
  }

  /** Says whether any of them changed. `everMerged` are those of every profile. */
  update(bounds: AllowedFolders, { merge, optimize }: Settings, everMerged: readonly string[]): boolean {
    const before = this.sources;
    const outsideBefore = this.outsidePaths.join();
    this.outsidePaths = everMerged
      .map((name) => mergedPathOf(bounds.root, name))
      .filter((path) => !isWithin(bounds, path));
    this.sources = new Map();
    this.scans = [];
    for (const name of new Set(merge)) {
      const path = mergedPathOf(bounds.root, name);
      const scan = isWithin(bounds, path) ? scanFolder(bounds, path) : forbidden(name, path);
      const stamp = digest(JSON.stringify([path, optimize, [...scan.files], scan.problems]));
      const known = before.get(name);
      this.scans.push(scan);
      if (known?.stamp === stamp) this.sources.set(name, known);
      else if (isInside(path, bounds.root))
        this.sources.set(name, { stamp, pack: refusedPack(name, 'it holds the project') });
      else this.sources.set(name, this.read({ name, path, optimize }, scan, stamp));
    }
    return (
      outsideBefore !== this.outsidePaths.join() ||
      before.size !== this.sources.size ||
      [...this.sources].some(([name, now]) => before.get(name) !== now)
    );
  }

  private read(task: MergeTask, scan: Scan, stamp: string): Source {
    const problems = scan.problems.map((found) => inPack(task.name, found));
    // One bad link costs its own file. A pack that could not be listed is left out whole.
    const isListed = scan.files.size > 0 && problems.every(({ code }) => code !== 'file-too-large');
    if (problems.length > 0 && !isListed) return { stamp, pack: { name: task.name, problems } };

    const closed = scan.problems.map(({ file }) => file);
    const source: Source = { stamp };
    void inWorker('readPack', { ...task, files: scan.folders.size > 0 ? [...scan.files.keys()] : undefined })
      .catch((failure: unknown) => refusedPack(task.name, describeFailure(failure)))
      .then((pack) => {
        source.pack = pack && {
          ...pack,
          problems: [...problems, ...pack.problems],
          unreadable: [...closed, ...(pack.unreadable ?? [])],
        };
        this.onRead();
      });
    return source;
  }
}

/** A scan's problem names a path from the pack's folder, which is no path of the project's. */
function inPack(name: string, found: Problem): Problem {
  if (found.file === SETTINGS_FILE) return found;
  return { ...found, file: SETTINGS_FILE, message: `In the merged pack ${quote(name)}: ${found.message}` };
}

function forbidden(name: string, path: string): Scan {
  const problems = [pathNotAllowed(SETTINGS_FILE, `The merged pack ${quote(name)}`, path)];
  return { ...emptyScan(), problems, outsidePaths: [path] };
}
