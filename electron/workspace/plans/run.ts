// What applying a plan and taking it back share.
import type { Chunks, Disk } from '#core/files/disk';
import { folderOf, inFolder } from '#core/files/paths';
import type { FileVersion, RecordedChange } from '#core/files/plan';
import { codeOf } from '../failure';
import { versionOf } from './versions';

export interface DiskFolder {
  disk: Disk;
  folder: string;
}

/** One application of a plan. */
export interface PlanRun {
  disk: Disk;
  /** Names its drafts, so that a later process can clear them away. */
  id: string;
  changes: readonly RecordedChange[];
  /** The folders that it makes, each after the one that holds it. */
  newFolders: readonly string[];
  /** Holds each replaced or removed file, under the number of its change. */
  backups?: DiskFolder;
}

/** Beside the file, and so on its device. Hidden, so that a scan passes over it. */
export const draftPath = ({ id, changes }: PlanRun, index: number): string =>
  inFolder(folderOf(changes[index]!.path), `.diptych-${id}-${index}`);

export const backupPath = ({ folder }: DiskFolder, index: number): string => inFolder(folder, String(index));

/** Writes a new file, and reads it back. */
export async function createChecked(
  disk: Disk,
  path: string,
  content: Chunks,
  { sha1 }: FileVersion,
  replaces?: string,
): Promise<void> {
  await disk.create(path, content, replaces);
  if ((await versionOf(disk.read(path))).sha1 !== sha1) throw new Error('what was written reads back differently');
}

/** On a disk that cannot replace a file, the old one goes first. Only a journal can mend a stop between the two. */
export async function moveOver({ disk, backups }: PlanRun, from: string, to: string): Promise<void> {
  try {
    await disk.move(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST' || !backups) throw error;
    await disk.remove(to);
    await disk.move(from, to);
  }
}

/** After a failure it starts no more, and waits for those under way before it throws. */
export async function forEachAtOnce<Item>(
  items: readonly Item[],
  atOnce: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  let next = 0;
  async function lane(): Promise<void> {
    while (next < items.length && failures.length === 0) {
      await work(items[next++]!).catch((error: unknown) => failures.push(error));
    }
  }
  await Promise.all(Array.from({ length: atOnce }, lane));
  if (failures.length > 0) throw failures[0];
}
