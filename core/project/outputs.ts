import type { Digest } from '../files/host';
import { OUTPUT } from '../files/output-names';
import { folded } from '../files/paths';
import { type Compression, type ZipEntry, type ZipPart, contentOf } from '../files/zip/entry';
import { zipEntries } from '../files/zip/read';
import { zipChunks } from '../files/zip/write';
import { BUNDLE } from '../pack/layout';
import { modelsFolderOf } from '../server/models-folder';
import type { PackContents } from './contents';
import { shippedModels } from './packed-model';
import { bedrockPack, combinedPack } from './packs';

export interface OutputFile {
  /** From the output folder, with `/`. */
  name: string;
  /** All at once, or a piece at a time. Use each piece before taking the next, and every piece before the next file. */
  content: Uint8Array | Iterable<Uint8Array>;
}

/** Every file of a build but its report. Each is made only when it is asked for, so a large pack is never held whole. */
export function* outputFiles(
  contents: PackContents,
  unpacked: boolean,
  compression: Compression,
  digest: Digest,
): Generator<OutputFile> {
  const bundle: ZipEntry[] = [];
  function* notingBundle(): Generator<ZipPart> {
    for (const part of combinedPack(contents, compression)) {
      for (const entry of entriesOf(part, BUNDLE)) bundle.push({ ...entry, path: entry.path.slice(BUNDLE.length) });
      yield part;
    }
  }
  yield { name: OUTPUT.zip, content: zipChunks(notingBundle()) };
  yield { name: OUTPUT.mcpack, content: zipChunks(bedrockPack(contents, bundle, digest)) };

  for (const part of unpacked ? combinedPack(contents, compression) : []) {
    for (const entry of entriesOf(part))
      yield { name: OUTPUT.unpacked + entry.path, content: contentOf(entry, compression) };
  }
  if (contents.settings.bake) yield* serverModels(contents, compression);
}

function entriesOf(part: ZipPart, pathStart = ''): Iterable<ZipEntry> {
  if (part instanceof Uint8Array) return zipEntries(part, pathStart);
  return part.path.startsWith(pathStart) ? [part] : [];
}

function* serverModels({ models, looseCompanions }: PackContents, compression: Compression): Generator<OutputFile> {
  const folder = modelsFolderOf(models.map(({ file }) => file));
  const written = new Set<string>();
  // Models may share a companion.
  const isNew = (path: string): boolean => !written.has(folded(path)) && Boolean(written.add(folded(path)));
  const nameOf = (path: string): string =>
    OUTPUT.serverModels + (path.startsWith(folder) ? path.slice(folder.length) : path);

  for (const { serverFiles } of shippedModels(models)) {
    for (const entry of zipEntries(serverFiles)) {
      if (isNew(nameOf(entry.path))) yield { name: nameOf(entry.path), content: contentOf(entry, compression) };
    }
  }
  for (const { path, bytes } of looseCompanions) if (isNew(nameOf(path))) yield { name: nameOf(path), content: bytes };
}
