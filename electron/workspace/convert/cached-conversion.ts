import { convertModel } from '#core/convert/convert';
import type { FoundFile } from '#core/files/host';
import { FileRefused } from '#core/files/refusal';
import { optimize } from '#core/project/optimize/optimize';
import { packModel } from '#core/project/packed-model';
import type { ModelSettings } from '#core/settings/settings';
import { nodeCodecs } from '../codecs';
import { bestCompression, quickCompression } from '../compression';
import { digest } from '../digest';
import type { DiskFiles } from '../disk/files';
import { MISSING } from '../disk/stamp';
import { programDigest, readCached, writeCached } from './cache';
import { indexEntryFor } from './cache-index';
import type { StoredModel } from './tasks';

interface Input {
  found?: FoundFile;
  refusal?: FileRefused;
  fingerprint: string;
  stamp?: string;
}

/** Converts a model, unless the cache holds a result that came from the same program, settings and files. */
export function convertThroughCache(
  file: string,
  files: DiskFiles,
  settings: ModelSettings,
  cacheFolder?: string,
): StoredModel {
  // Each file is read once, so a save in the middle cannot put one version's result under another's digest.
  const inputs = new Map<string, Input>();
  const inputAt = (path: string): Input => inputs.get(path) ?? inputs.set(path, readInput(files, path)).get(path)!;
  const key = digest(JSON.stringify([programDigest(), file, settings, inputAt(file).fingerprint]));
  const revisionOf = (paths: string[]): string => digest(key, JSON.stringify(paths.map((p) => inputAt(p).fingerprint)));
  const withIndexEntry = (model: StoredModel): StoredModel => ({
    ...model,
    indexEntry: indexEntryFor(key, model, settings, (path) => inputAt(path).stamp),
  });

  const cached = cacheFolder && (readCached(cacheFolder, key) as StoredModel | undefined);
  if (cached && cached.revision === revisionOf(cached.lookedFor)) return withIndexEntry(cached);

  const read = (path: string): FoundFile | undefined => {
    const { found, refusal } = inputAt(path);
    if (refusal) throw refusal;
    return found;
  };
  const conversion = convertModel(file, { files: { read }, codecs: nodeCodecs }, settings);
  const packed = settings.optimize
    ? packModel(optimize(conversion, nodeCodecs), bestCompression, true, digest)
    : packModel(conversion, quickCompression, false, digest);
  const converted = { ...packed, problems: JSON.stringify(packed.problems), revision: revisionOf(packed.lookedFor) };
  if (!cacheFolder) return converted;
  writeCached(cacheFolder, key, converted);
  return withIndexEntry(converted);
}

function readInput(files: DiskFiles, path: string): Input {
  try {
    const found = files.read(path);
    if (!found) return { fingerprint: MISSING, stamp: MISSING };
    return { found, fingerprint: `${digest(found.bytes)} ${found.path}`, stamp: found.stamp };
  } catch (error) {
    if (error instanceof FileRefused) return { refusal: error, fingerprint: error.message };
    throw error;
  }
}
