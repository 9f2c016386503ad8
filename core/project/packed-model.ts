import { compareText } from '../base/compare-text';
import type { Conversion } from '../convert/conversion';
import type { Digest } from '../files/host';
import { type Compression, type ZipEntry, entryOf } from '../files/zip/entry';
import { zipOf } from '../files/zip/write';
import { modelIdOf } from '../model/names';
import { ASSETS } from '../pack/layout';
import type { Problem } from '../problems/problem';

/** A conversion with its files compressed, so that a build only has to join them. */
export interface PackedModel extends Omit<Conversion, 'files' | 'serverFiles'> {
  /** A zip of the model's part of the pack. */
  pack: Uint8Array;
  /** Of `pack`. */
  sha1: string;
  /** A zip of what goes into the replacement models folder, by project path. */
  serverFiles: Uint8Array;
  /** Whether `pack` has a path that another model, or the pack's shared files, could have too. */
  mayClash: boolean;
}

/** Below this, deflating costs more time than the few bytes that it saves are worth. */
const SMALL_BYTES = 200;

export function packModel(
  conversion: Conversion,
  compression: Compression,
  thorough: boolean,
  digest: Digest,
): PackedModel {
  const { files, serverFiles, ...facts } = conversion;
  const zip = (contents: Record<string, Uint8Array>): Uint8Array =>
    zipOf(
      Object.keys(contents)
        .sort(compareText)
        .map((path) => packEntry(path, contents[path]!, compression, thorough)),
    );
  const pack = zip(files);
  return {
    ...facts,
    pack,
    sha1: digest(pack),
    serverFiles: zip(serverFiles),
    mayClash: Object.keys(files).some(isContested),
  };
}

/** Elsewhere a path holds the model's id. In the folders of display models and effects, two ids can give one path. */
export const isContested = (path: string): boolean => !path.startsWith(ASSETS) || /\/display\/|particle/.test(path);

/** Unless it is to be `thorough`, stores what would hardly shrink. */
export function packEntry(path: string, bytes: Uint8Array, compression: Compression, thorough: boolean): ZipEntry {
  const worthIt = thorough || (bytes.length >= SMALL_BYTES && !/\.(png|ogg)$/.test(path));
  return entryOf(path, bytes, worthIt ? compression : undefined);
}

/** A model that gave nothing but this problem. */
export function failedModel(failure: Problem): PackedModel {
  const { file } = failure;
  const nothing = { pack: zipOf([]), sha1: '', serverFiles: zipOf([]), mayClash: false };
  return { id: modelIdOf(file), file, problems: [failure], lookedFor: [file], ...nothing };
}

/** The readable models that go into the pack. Of those with one id, the later file wins, as on the server. */
export function shippedModels<Model extends Pick<PackedModel, 'id' | 'file' | 'summary'>>(
  models: readonly Model[],
): Model[] {
  const readable = models.filter(({ summary }) => summary).sort((a, b) => compareText(a.file, b.file));
  return [...new Map(readable.map((model) => [model.id, model])).values()].sort((a, b) => compareText(a.id, b.id));
}
