import { lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { CannotRun, describeFailure } from '../failure';

/** Where a project's files may lead, as real paths. */
export interface AllowedFolders {
  root: string;
  /** What the user let it reach outside its root. */
  allowed: string[];
}

export function allowedFoldersOf(folder: string, allowedPaths: readonly string[] = []): AllowedFolders {
  try {
    const root = realpathSync.native(folder);
    if (!statSync(root).isDirectory()) throw new Error('it is a file, and a project is a folder');
    return { root, allowed: allowedPaths.map(realPathOf) };
  } catch (error) {
    throw new CannotRun(`Cannot open ${folder}: ${describeFailure(error)}.`);
  }
}

/** An absolute path with its links resolved, as far as it exists. */
export function realPathOf(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    const parent = dirname(absolute);
    return parent === absolute ? absolute : join(realPathOf(parent), basename(absolute));
  }
}

/** Whether a real path is this real folder or lies below it. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export function isWithin({ root, allowed }: AllowedFolders, realPath: string): boolean {
  return [root, ...allowed].some((folder) => isInside(folder, realPath));
}

/** The real place of a project path, which need not exist yet. Gives nothing if it leads out of bounds. */
export function resolveInside(bounds: AllowedFolders, path: string): string | undefined {
  const real = realPathOf(resolve(bounds.root, path));
  // Only a broken link survives resolving, and a write through it could land anywhere.
  return isWithin(bounds, real) && !isLink(real) ? real : undefined;
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}
