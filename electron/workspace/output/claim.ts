import { mkdir } from 'node:fs/promises';
import { localDisk } from '../disk/local-disk';
import { CannotRun } from '../failure';
import { type FolderLock, lockFolder } from '../plans/lock';

/** The sole right to build into an output folder, and a place inside it for unfinished files. */
export async function claimFolder(out: string): Promise<FolderLock> {
  await mkdir(out, { recursive: true });
  const lock = await lockFolder({ disk: localDisk(out), folder: '' }, '.diptych-build-');
  if (!lock) throw new CannotRun(`Another build is writing to ${out}. Try again when it has finished.`);
  return lock;
}
