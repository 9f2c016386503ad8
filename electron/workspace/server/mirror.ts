// A copy on this machine of a far server's files, for the workers to convert. Each is fetched once.
import { randomBytes } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Chunks, DiskEntry } from '#core/files/disk';
import { localDisk } from '../disk/local-disk';
import { CannotRun, codeOf, describeFailure } from '../failure';
import { forEachAtOnce } from '../plans/run';
import { FILES_AT_ONCE, listTree } from './listing';

/** Makes `folder` hold these files and no others. One that the server does not let us read is left out. */
export async function mirrorFiles(
  folder: string,
  files: ReadonlyMap<string, DiskEntry>,
  read: (path: string) => Chunks,
  signal?: AbortSignal,
): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const [path, { kind }] of await listTree(localDisk(folder), '')) {
    if (kind === 'file' ? !files.has(path) : files.has(path))
      rmSync(join(folder, path), { force: true, recursive: true });
  }
  await forEachAtOnce([...files], FILES_AT_ONCE, async ([path, { size, modified }]) => {
    signal?.throwIfAborted();
    const copy = join(folder, path);
    const stats = statSync(copy, { throwIfNoEntry: false });
    if (stats?.size === size && Math.abs(stats.mtimeMs - modified) < 1) return;
    const draft = join(folder, `.draft-${randomBytes(8).toString('hex')}`);
    try {
      await writeFile(draft, read(path), { signal });
      utimesSync(draft, modified / 1000, modified / 1000);
      mkdirSync(dirname(copy), { recursive: true });
      renameSync(draft, copy);
    } catch (cause) {
      for (const file of [draft, copy]) rmSync(file, { force: true });
      signal?.throwIfAborted();
      if (codeOf(cause) === 'EACCES') return;
      throw new CannotRun(`Cannot fetch ${path} from the server: ${describeFailure(cause)}.`, { cause });
    }
  });
}
