// Only a file's content is waited for. So no other work of this process comes between the moves of one plan.
import {
  accessSync,
  constants,
  createReadStream,
  linkSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  rmdirSync,
  statSync,
} from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Chunks, Disk, DiskEntry } from '#core/files/disk';
import { folderOf, nameOf } from '#core/files/paths';
import { CannotRun, codeOf } from '../failure';
import { type AllowedFolders, resolveInside } from './bounds';
import { moveFile } from './move';
import { replaceFile } from './replace-file';

/** A folder of this machine. */
export const localDisk = (root: string): Disk => diskAt((path) => join(root, path));

/** A project's folder. A link stands for what it leads to, and one that leads out of bounds is refused. */
export function boundedDisk(bounds: AllowedFolders): Disk {
  return diskAt((path) => {
    // Resolving a plain file would respell it, where the disk ignores case.
    const place = join(placeOf(bounds, folderOf(path)), nameOf(path));
    return entryAt(place)?.kind === 'link' || nameOf(path) === '..' ? placeOf(bounds, path) : place;
  });
}

/** The real place of a project path. */
export function placeOf(bounds: AllowedFolders, path: string): string {
  const place = resolveInside(bounds, path);
  if (place === undefined) throw new CannotRun(`${path} leads out of the project.`);
  return place;
}

function diskAt(place: (path: string) => string): Disk {
  return {
    stat: async (path) => entryAt(place(path)),
    async list(path) {
      const folder = place(path);
      return (unlessMissing(() => readdirSync(folder)) ?? []).flatMap((name) => entryAt(join(folder, name)) ?? []);
    },
    async *read(path) {
      yield* createReadStream(place(path), { highWaterMark: 2 ** 20 });
    },
    async readPart(path, start, length) {
      return length > 0 ? buffer(createReadStream(place(path), { start, end: start + length - 1 })) : new Uint8Array();
    },
    create: async (path, content, replaces) => create(place(path), content, replaces && place(replaces)),
    move: async (from, to) => move(place(from), place(to)),
    link: async (from, to) => linkSync(place(from), place(to)),
    remove: async (path) => rmSync(place(path), { force: true }),
    makeFolder: async (path) => void mkdirSync(place(path)),
    removeFolder: async (path) => rmdirSync(place(path)),
  };
}

function entryAt(place: string): DiskEntry | undefined {
  const stats = unlessMissing(() => lstatSync(place, { throwIfNoEntry: false }));
  if (!stats) return undefined;
  const kind = stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : stats.isSymbolicLink() ? 'link' : 'other';
  return { name: basename(place), kind, size: stats.size, modified: stats.mtimeMs };
}

function unlessMissing<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

async function create(place: string, content: Chunks, replaces?: string): Promise<void> {
  const replaced = replaces ? statSync(replaces, { throwIfNoEntry: false }) : undefined;
  if (replaced) accessSync(replaces!, constants.W_OK);
  const file = await open(place, 'wx');
  try {
    if (replaced) await file.chmod(replaced.mode);
    // Only root may, and only then does it matter: a server must still be able to write its own file.
    if (replaced) await file.chown(replaced.uid, replaced.gid).catch(() => undefined);
    await writeFile(file, content);
    await file.sync();
  } finally {
    await file.close();
  }
}

function move(from: string, to: string): void {
  try {
    moveFile(from, to);
  } catch (error) {
    // A link or a mount has led to another device.
    if (codeOf(error) !== 'EXDEV') throw error;
    replaceFile(to, readFileSync(from));
    rmSync(from);
  }
}
