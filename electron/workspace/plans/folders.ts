import type { Disk } from '#core/files/disk';
import { folderOf, inFolder } from '#core/files/paths';
import { codeOf } from '../failure';

/** Makes and removes a disk's folders, and asks about each only once. */
export class FolderMaker {
  private readonly made = new Map<string, Promise<void>>();

  constructor(private readonly disk: Disk) {}

  /** With those above it. */
  make(folder: string): Promise<void> {
    if (folder && !this.made.has(folder)) this.made.set(folder, this.makeUnlessThere(folder));
    return this.made.get(folder) ?? Promise.resolve();
  }

  /** Removes a folder and those above it, as far as they are empty. */
  async prune(folder: string): Promise<void> {
    for (; folder && (await succeeds(this.disk.removeFolder(folder))); folder = folderOf(folder)) this.made.clear();
  }

  private async makeUnlessThere(folder: string): Promise<void> {
    if (await this.disk.stat(folder)) return;
    await this.make(folderOf(folder));
    await this.disk.makeFolder(folder).catch((error: unknown) => {
      if (codeOf(error) !== 'EEXIST') throw error;
    });
  }
}

/** The folders that files at these paths need and the disk lacks, each after the one that holds it. */
export async function missingFolders(disk: Disk, paths: string[]): Promise<string[]> {
  const asked = new Set(['']);
  const missing: string[] = [];
  for (const path of paths) {
    for (let folder = folderOf(path); !asked.has(folder); folder = folderOf(folder)) {
      asked.add(folder);
      if (await disk.stat(folder)) break;
      missing.push(folder);
    }
  }
  return missing.sort();
}

/** With all that is in it. It follows no link. */
export async function removeTree(disk: Disk, folder: string): Promise<void> {
  for (const { name, kind } of await disk.list(folder)) {
    await (kind === 'folder' ? removeTree(disk, inFolder(folder, name)) : disk.remove(inFolder(folder, name)));
  }
  await disk.removeFolder(folder);
}

export const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );
