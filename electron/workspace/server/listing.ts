import type { Disk, DiskEntry } from '#core/files/disk';
import { LIMITS } from '#core/files/limits';
import { inFolder, isPlainPath } from '#core/files/paths';
import { isHidden } from '../disk/skipped';
import { CannotRun, describeFailure } from '../failure';
import { forEachAtOnce } from '../plans/run';

/** Enough to hide a far server's delay, and few enough for a shared host. */
export const FILES_AT_ONCE = 8;

/** All below a folder, by path from the disk's root, in one order. It follows no link. */
export async function listTree(disk: Disk, top: string, signal?: AbortSignal): Promise<Map<string, DiskEntry>> {
  const found: [string, DiskEntry][] = [];
  for (let level = [top]; level.length > 0;) {
    const below: string[] = [];
    await forEachAtOnce(level, FILES_AT_ONCE, async (folder) => {
      signal?.throwIfAborted();
      for (const entry of await readingFrom(folder, disk.list(folder))) {
        // A far server can answer with any name.
        if (isHidden(entry.name) || !isPlainPath(entry.name) || entry.name.includes('/')) continue;
        found.push([inFolder(folder, entry.name), entry]);
        if (entry.kind === 'folder') below.push(inFolder(folder, entry.name));
      }
      if (found.length > LIMITS.projectFiles)
        throw new CannotRun(`${top} holds more than ${LIMITS.projectFiles} files.`);
    });
    level = below;
  }
  return new Map(found.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Puts a failure into words. */
export function readingFrom<Result>(path: string, work: Promise<Result>): Promise<Result> {
  return work.catch((cause: unknown) => {
    throw new CannotRun(`Cannot read ${path} on the server: ${describeFailure(cause)}.`, { cause });
  });
}
