// A zip can hold names that a disk cannot.
import { folderOf, isPlainPath, isWindowsName } from '#core/files/paths';
import { CannotRun } from '../failure';

const LONGEST_NAME_BYTES = 255;
/** macOS allows 1,024, and the output folder needs some. */
const LONGEST_PATH_BYTES = 800;

/** Whether this system can write a file at this path below a folder. */
export function isWritable(path: string, platform = process.platform): boolean {
  const isAllowed = (name: string): boolean =>
    Buffer.byteLength(name) <= LONGEST_NAME_BYTES && (platform !== 'win32' || isWindowsName(name));
  return isPlainPath(path) && Buffer.byteLength(path) <= LONGEST_PATH_BYTES && path.split('/').every(isAllowed);
}

export function checkName(path: string, platform = process.platform): void {
  if (isWritable(path, platform)) return;
  throw new CannotRun(`Cannot write ${path}: this system allows no file of that name. Rename what it is named after.`);
}

/** Throws if one name is both a file and a folder, as merged packs can bring about. */
export function checkNesting(paths: string[]): void {
  const files = new Set(paths);
  for (const parent of new Set(paths.map(folderOf))) {
    for (let folder = parent; folder; folder = folderOf(folder)) {
      if (files.has(folder)) throw new CannotRun(`Cannot write ${folder}: it is both a file and a folder. Rename one.`);
    }
  }
}
