// What only the disk can tell about where a file is to go.
import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, nameOf } from '#core/files/paths';
import type { Move } from '#core/references/summaries';
import type { AllowedFolders } from '../disk/bounds';
import { holdsBuild } from '../disk/build-records';
import { placeOf } from '../disk/local-disk';
import { isSkipped } from '../disk/skipped';
import { CannotRun } from '../failure';
import { isNameTaken } from '../plans/versions';

/** Refuses a move that would leave the project, or meet something that a scan does not list. */
export function checkPlaces(bounds: AllowedFolders, { from, to }: Move): void {
  if (lstatSync(join(bounds.root, from)).isSymbolicLink()) {
    throw new CannotRun(`${from} is a link, which might lead nowhere from another place. Rename it by hand.`);
  }
  checkNewPlace(bounds, to, from);
}

/** `from` is the file that moves there, if one does. */
export function checkNewPlace(bounds: AllowedFolders, to: string, from = ''): void {
  placeOf(bounds, to);
  if (isNameTaken(namesIn(bounds, folderOf(to)), { path: from, to }))
    throw new CannotRun(`${to} exists already, and is never overwritten.`);
  for (let path = to; path; path = folderOf(path)) {
    const isLeftOut = path !== to && (isSkipped(path) || holdsBuild(join(bounds.root, path), namesIn(bounds, path)));
    if (isLeftOut || nameOf(path).startsWith('.')) {
      throw new CannotRun(`Diptych passes over ${path}, so the file would not be in the project.`);
    }
  }
}

function namesIn(bounds: AllowedFolders, folder: string): string[] {
  const path = join(bounds.root, folder);
  return existsSync(path) ? readdirSync(path) : [];
}
