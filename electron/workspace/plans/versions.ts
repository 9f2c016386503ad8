// What a file holds, and whether that is what a plan expects.
import { createHash } from 'node:crypto';
import type { Chunks, Disk, DiskEntry } from '#core/files/disk';
import { folded, folderOf, nameOf } from '#core/files/paths';
import type { FileMove, FileVersion, OldContent } from '#core/files/plan';
import { digest } from '../digest';

/** Content for either side of a change. */
export function heldContent(bytes: Uint8Array): FileVersion & { read: () => Chunks } {
  return { sha1: digest(bytes), size: bytes.length, read: () => [bytes] };
}

/** Without holding it whole. */
export async function versionOf(content: Chunks): Promise<FileVersion> {
  const hash = createHash('sha1');
  let size = 0;
  for await (const chunk of content) {
    hash.update(chunk);
    size += chunk.length;
  }
  return { sha1: hash.digest('hex'), size };
}

/** Whether the entry at this path is that version of a file. No entry matches no version. */
export async function isVersion(disk: Disk, path: string, entry?: DiskEntry, version?: OldContent): Promise<boolean> {
  if (!entry || !version) return !entry && !version;
  if (entry.kind !== 'file' || entry.size !== version.size) return false;
  return entry.modified === version.modified || (await versionOf(disk.read(path))).sha1 === version.sha1;
}

/** Where the disk ignores case, a file seems to stand in its own way. Only the names in `to`'s folder tell the two apart. */
export function isNameTaken(names: string[], { path, to }: FileMove): boolean {
  if (folded(path) === folded(to)) return names.includes(nameOf(to));
  return names.some((name) => folded(name) === folded(nameOf(to)));
}

export async function namesBeside(disk: Disk, path: string): Promise<string[]> {
  return (await disk.list(folderOf(path))).map(({ name }) => name);
}
