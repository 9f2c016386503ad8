import type { ProjectFiles } from '../files/host';
import { folded } from '../files/paths';
import { type Compression, contentOf } from '../files/zip/entry';
import { zipEntries } from '../files/zip/read';
import { readCompanion } from '../server/effects/search';
import { modelsFolderOf } from '../server/models-folder';
import type { PackContents } from './contents';
import { shippedModels } from './packed-model';

export interface ServerModelFile {
  /** From the server's models folder. */
  path: string;
  /** Gives nothing if the file can no longer be had. */
  read: () => Uint8Array | undefined;
}

/** Gives the place of a project path in the server's models folder. */
export function placeInModelsFolder({ models }: Pick<PackContents, 'models'>): (path: string) => string {
  const folder = modelsFolderOf(models.map(({ file }) => file));
  return (path) => (path.startsWith(folder) ? path.slice(folder.length) : path);
}

/** What the server's models folder needs for this build. Models that are not baked come from `sources`. */
export function serverModelFiles(
  contents: PackContents,
  compression: Compression,
  sources?: ProjectFiles,
): ServerModelFile[] {
  const placeOf = placeInModelsFolder(contents);
  // Models may share a companion.
  const files = new Map<string, ServerModelFile>();
  const add = (file: string, read: ServerModelFile['read']): void => {
    const path = placeOf(file);
    if (!files.has(folded(path))) files.set(folded(path), { path, read });
  };
  const readSource = (path: string): Uint8Array | undefined => {
    const found = sources && readCompanion(path, sources);
    return found && 'bytes' in found ? found.bytes : undefined;
  };

  for (const { file, serverFiles, companions } of shippedModels(contents.models)) {
    for (const entry of zipEntries(serverFiles)) add(entry.path, () => contentOf(entry, compression));
    if (contents.settings.bake) continue;
    for (const path of [file, ...companions!.readable, ...companions!.unreadable]) add(path, () => readSource(path));
  }
  for (const { path, bytes } of contents.looseCompanions) add(path, () => bytes);
  return [...files.values()];
}
