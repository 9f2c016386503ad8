import type { Digest } from '../files/host';
import { OUTPUT } from '../files/output-names';
import { type Compression, type ZipEntry, type ZipPart, contentOf } from '../files/zip/entry';
import { zipEntries } from '../files/zip/read';
import { zipChunks } from '../files/zip/write';
import { BUNDLE } from '../pack/layout';
import type { PackContents } from './contents';
import { bedrockPack, combinedPack } from './packs';
import { serverModelFiles } from './server-models';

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
  for (const { path, read } of contents.settings.bake ? serverModelFiles(contents, compression) : []) {
    yield { name: OUTPUT.serverModels + path, content: read()! };
  }
}

function entriesOf(part: ZipPart, pathStart = ''): Iterable<ZipEntry> {
  if (part instanceof Uint8Array) return zipEntries(part, pathStart);
  return part.path.startsWith(pathStart) ? [part] : [];
}
