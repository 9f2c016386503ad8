// Carries out a rename on disk, all or nothing.
import { existsSync, mkdirSync, readFileSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folderOf, nameOf } from '#core/files/paths';
import { listed } from '#core/problems/wording';
import type { RenameSteps, Rewrite } from '#core/references/rename';
import type { Move } from '#core/references/summaries';
import type { AllowedFolders } from '../disk/bounds';
import { placeOf } from '../disk/local-disk';
import { moveFile } from '../disk/move';
import { replaceFile } from '../disk/replace-file';
import { CannotRun, describeFailure } from '../failure';
import { isTaken } from './places';

/** Something that was done to a file, and how to take it back. */
interface Step {
  file: string;
  undo: () => void;
}

/** Notes a step as done. */
type Did = (undo: Step['undo']) => void;

/** Throws `CannotRun` if any step fails, once the earlier ones have been taken back. */
export function applyRename(bounds: AllowedFolders, { rewrites, moves }: RenameSteps): void {
  const done: Step[] = [];
  const attempt = (file: string, action: (did: Did) => void): void => {
    try {
      action((undo) => done.push({ file, undo }));
    } catch (error) {
      const stuck = takeBack(done);
      const outcome = stuck.length > 0 ? `${listed(stuck)} could not be put back` : 'Nothing was changed';
      throw new CannotRun(`Cannot change ${file}: ${describeFailure(error)}. ${outcome}.`);
    }
  };
  for (const rewrite of rewrites) attempt(rewrite.file, (did) => write(bounds, rewrite, did));
  for (const moved of moves) attempt(moved.from, (did) => move(bounds, moved, did));
}

function write(bounds: AllowedFolders, { file, before, after }: Rewrite, did: Did): void {
  const path = placeOf(bounds, file);
  if (!readFileSync(path).equals(before)) throw new Error('another program has just changed it');
  replaceFile(path, after);
  did(() => replaceFile(path, before));
}

function move(bounds: AllowedFolders, { from, to }: Move, did: Did): void {
  const [source, folder] = [placeOf(bounds, from), placeOf(bounds, folderOf(to))];
  const target = join(folder, nameOf(to));
  makeFolder(folder, did);
  if (isTaken(bounds, { from, to })) throw new Error(`${to} exists already`);
  moveFile(source, target);
  did(() => moveFile(target, source));
}

function makeFolder(folder: string, did: Did): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder), did);
  mkdirSync(folder);
  did(() => rmdirSync(folder));
}

/** Gives the files for which that failed. */
function takeBack(done: Step[]): string[] {
  return done.toReversed().flatMap(({ file, undo }) => {
    try {
      undo();
      return [];
    } catch {
      return [file];
    }
  });
}
