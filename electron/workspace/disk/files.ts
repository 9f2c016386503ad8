import { type Stats, readFileSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { FoundFile, ProjectFiles } from '#core/files/host';
import { LIMITS } from '#core/files/limits';
import { folded, inFolder } from '#core/files/paths';
import { FileRefused } from '#core/files/refusal';
import { bytesOf } from '#core/files/text';
import { codeOf, describeFailure } from '../failure';
import { type AllowedFolders, isWithin } from './bounds';
import { MISSING, stampOf } from './stamp';

/** The text of files with unsaved edits, by project path. */
export type Overlay = ReadonlyMap<string, string>;

export interface DiskFiles extends ProjectFiles {
  read(path: string): (FoundFile & { stamp?: string }) | undefined;
  /** The stamp of what `read` would give, or `MISSING`. Nothing where only reading can tell. */
  stamp: (path: string) => string | undefined;
}

/** A folder's names, by their folded spelling. */
type Listing = Map<string, string[]>;

/** A project's files on disk. It lists each folder once, so make a new one to see files that came later. */
export function diskFiles(bounds: AllowedFolders, overlay: Overlay = new Map()): DiskFiles {
  const listings = new Map<string, Listing>();

  // Only a listing tells how a name is spelled on a disk that ignores case. It holds no `..`, so no path climbs out.
  function spellingOf(folder: string, [name, ...rest]: string[]): string | undefined {
    if (name === undefined) return folder;
    if (!listings.has(folder)) listings.set(folder, list(join(bounds.root, folder)));
    const names = listings.get(folder)!.get(folded(name)) ?? [];
    for (const candidate of names.toSorted((a, b) => Number(b === name) - Number(a === name))) {
      const path = spellingOf(inFolder(folder, candidate), rest);
      if (path !== undefined) return path;
    }
    return undefined;
  }

  function find(wanted: string): string | undefined {
    const tidy = posix.normalize(wanted);
    return overlay.has(tidy) ? tidy : spellingOf('', tidy.split('/'));
  }

  return {
    read(wanted) {
      const path = find(wanted);
      if (path === undefined) return undefined;
      const unsaved = overlay.get(path);
      return unsaved === undefined ? readWithin(bounds, path) : { path, bytes: bytesOf(unsaved) };
    },
    stamp(wanted) {
      const path = find(wanted);
      if (path === undefined) return MISSING;
      return overlay.has(path) ? undefined : stampWithin(bounds, path);
    },
  };
}

function list(folder: string): Listing {
  const listing: Listing = new Map();
  try {
    for (const name of readdirSync(folder).sort()) {
      const key = folded(name);
      listing.set(key, [...(listing.get(key) ?? []), name]);
    }
  } catch {
    // Nothing is found in what is no folder, or a closed one. The scan reports the latter.
  }
  return listing;
}

function fileWithin(bounds: AllowedFolders, path: string): { real: string; stats: Stats } | undefined {
  const real = realpathSync.native(join(bounds.root, path));
  const stats = isWithin(bounds, real) ? statSync(real) : undefined;
  return stats?.isFile() ? { real, stats } : undefined;
}

function stampWithin(bounds: AllowedFolders, path: string): string | undefined {
  try {
    const file = fileWithin(bounds, path);
    return file ? stampOf(path, file.stats) : MISSING;
  } catch {
    return undefined;
  }
}

function readWithin(bounds: AllowedFolders, path: string): ReturnType<DiskFiles['read']> {
  try {
    const file = fileWithin(bounds, path);
    if (!file) return undefined;
    if (file.stats.size > LIMITS.fileBytes) throw tooLarge(path, file.stats.size);
    return { path, stamp: stampOf(path, file.stats), bytes: readFileSync(file.real) };
  } catch (error) {
    if (error instanceof FileRefused) throw error;
    if (codeOf(error) === 'ENOENT') return undefined;
    throw new FileRefused(
      'file-unreadable',
      `${path} cannot be read: ${describeFailure(error)}.`,
      'Check the file’s permissions, and close any program that locks it.',
    );
  }
}

function tooLarge(path: string, bytes: number): FileRefused {
  return new FileRefused(
    'file-too-large',
    `${path} takes ${Math.ceil(bytes / 2 ** 20)} MiB, and the limit is ${LIMITS.fileBytes / 2 ** 20} MiB.`,
    'Remove reference images and unused textures from it, or split it.',
  );
}
