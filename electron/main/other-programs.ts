import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { shell } from 'electron';
import { isModelPath } from '#core/files/paths';
import { type AllowedFolders, resolveInside } from '../workspace/disk/bounds';
import { CannotRun } from '../workspace/failure';

export function reveal(bounds: AllowedFolders, path: string): void {
  shell.showItemInFolder(existingFile(bounds, path));
}

/** Blockbench registers itself with the system as the program for models. */
export async function openInBlockbench(bounds: AllowedFolders, file: string): Promise<void> {
  const path = existingFile(bounds, file);
  // Judged on the real path: the system would run a program that a link named as a model leads to.
  if (!isModelPath(path)) throw new CannotRun(`${file} is not a model.`);
  if (await shell.openPath(path)) {
    throw new CannotRun(`Nothing opened ${basename(path)}. Make Blockbench the program for files of its kind.`);
  }
}

function existingFile(bounds: AllowedFolders, path: string): string {
  const real = resolveInside(bounds, path);
  if (!real) throw new CannotRun(`${path} is outside the project.`);
  if (!existsSync(real)) throw new CannotRun(`${path} is no longer there.`);
  return real;
}
