// An earlier package, as its buyers have it.
import type { Codecs } from '../files/host';
import { LIMITS } from '../files/limits';
import { isModelPath, nameOf } from '../files/paths';
import { FileRefused } from '../files/refusal';
import { type Compression, type ZipEntry, contentOf, crc32 } from '../files/zip/entry';
import { zipEntries } from '../files/zip/read';
import { modelIdOf } from '../model/names';
import { readModel } from '../model/read';
import { IN_PACKAGE } from './layout';
import { type ManifestModel, namesIn, readManifestModels } from './manifest';

export interface EarlierPackage {
  models: ManifestModel[];
  /** What its import put among the models and the scripts. */
  paths: string[];
}

/** One that was zipped by hand has no manifest, so its models are read. Throws an error whose message is a phrase. */
export function readEarlierPackage(zip: Uint8Array, compression: Compression, codecs: Codecs): EarlierPackage {
  const entries = [...zipEntries(zip)].map((entry) => ({ ...entry, path: asImported(entry.path) }));
  const isImported = (path: string): boolean =>
    (path.startsWith(IN_PACKAGE.models) || path.startsWith(IN_PACKAGE.scripts)) && !nameOf(path).startsWith('._');
  const imported = entries.filter(({ path }) => isImported(path));
  const paths = imported.map(({ path }) => path);
  const manifest = entries.find(({ path }) => path === IN_PACKAGE.manifest);
  if (manifest) return { paths, models: readManifestModels(unpacked(manifest, compression)) };

  const models = imported.filter(({ path }) => path.startsWith(IN_PACKAGE.models) && isModelPath(path));
  if (models.length === 0)
    throw new Error(`it is not a package: it has no ${IN_PACKAGE.manifest}, and no model under ${IN_PACKAGE.models}`);
  checkEarlierSize(models.reduce((total, { size }) => total + size, 0));
  return { paths, models: models.map((entry) => listing(entry.path, unpacked(entry, compression), codecs)) };
}

export function checkEarlierSize(bytes: number): void {
  if (bytes > LIMITS.earlierPackageBytes)
    throw new Error(`it holds more than the limit of ${LIMITS.earlierPackageBytes / 2 ** 20} MiB`);
}

/** The server takes its folders in any case, and `modelengine` for `models`. */
const asImported = (path: string): string =>
  path
    .replaceAll('\\', '/')
    .replace(/^(?:models|modelengine)\//i, IN_PACKAGE.models)
    .replace(/^scripts\//i, IN_PACKAGE.scripts);

function unpacked(entry: ZipEntry, compression: Compression): Uint8Array {
  if (entry.size > LIMITS.fileBytes)
    throw new Error(`${entry.path} in it is past the limit of ${LIMITS.fileBytes / 2 ** 20} MiB`);
  try {
    const bytes = contentOf(entry, compression);
    if (crc32(bytes) === entry.crc) return bytes;
  } catch {
    // The same to the user as a wrong checksum.
  }
  throw new Error(`${entry.path} in it is damaged`);
}

function listing(path: string, bytes: Uint8Array, codecs: Codecs): ManifestModel {
  const file = { id: modelIdOf(path), path, source: path };
  try {
    return { ...file, ...namesIn(readModel(path, bytes, codecs).model) };
  } catch (error) {
    if (!(error instanceof FileRefused)) throw error;
    // It offered buyers nothing, and yet its file is on their servers.
    return { ...file, animations: [], bones: [], locators: [] };
  }
}
