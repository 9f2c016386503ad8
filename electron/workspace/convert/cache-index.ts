import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ModelSettings } from '#core/settings/settings';
import { digest } from '../digest';
import type { DiskFiles } from '../disk/files';
import { programDigest, readCached, writeCached } from './cache';
import type { ModelTask, IndexEntry, StoredModel } from './tasks';

/** The longest that following index entries holds this thread. */
const TURN_MS = 15;

/** Gives nothing unless every file that the model looked for has a stamp. */
export function indexEntryFor(
  key: string,
  { revision, lookedFor }: StoredModel,
  settings: ModelSettings,
  stampOf: DiskFiles['stamp'],
): IndexEntry | undefined {
  const stamps = lookedFor.map(stampOf);
  if (stamps.includes(undefined)) return undefined;
  return { key, condition: digest(JSON.stringify([programDigest(), settings, revision, stamps])) };
}

/** Where in the cache a project's models were when it was last opened, so that untouched ones need not be read. */
export class CacheIndex {
  private readonly key: string;
  private readonly known: Map<string, IndexEntry>;
  private queue: Promise<unknown> = Promise.resolve();
  private turnStart = 0;

  constructor(
    private readonly folder: string,
    root: string,
    settings: ModelSettings,
  ) {
    this.key = digest(JSON.stringify([programDigest(), root, settings]));
    this.known = (readCached(folder, this.key) as Map<string, IndexEntry> | undefined) ?? new Map();
  }

  has(file: string): boolean {
    return this.known.has(file);
  }

  /** Uses up the model's entry, which it must have. Gives nothing if the model may have changed. */
  follow({ file, settings }: ModelTask, files: DiskFiles): Promise<StoredModel | undefined> {
    const indexEntry = this.known.get(file)!;
    this.known.delete(file);
    return this.inTurn(() => {
      const cached = readCached(this.folder, indexEntry.key) as StoredModel | undefined;
      if (!cached) return undefined;
      const now = indexEntryFor(indexEntry.key, cached, settings, files.stamp);
      return now?.condition === indexEntry.condition ? { ...cached, indexEntry } : undefined;
    });
  }

  save(models: Pick<StoredModel, 'file' | 'indexEntry'>[]): void {
    const cacheIndex = new Map(models.flatMap(({ file, indexEntry }) => (indexEntry ? [[file, indexEntry]] : [])));
    if (cacheIndex.size > 0) writeCached(this.folder, this.key, cacheIndex);
  }

  /** Does one piece of work after another, with pauses in which the thread can answer the window. */
  private inTurn<Result>(work: () => Result): Promise<Result> {
    const result = this.queue.then(async () => {
      if (performance.now() - this.turnStart > TURN_MS) {
        await nextTurn();
        this.turnStart = performance.now();
      }
      return work();
    });
    this.queue = result;
    return result;
  }
}
