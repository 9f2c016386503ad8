// A baked file starts with a checksum of the rest of it and of what it was baked for. While that holds, there is nothing
// left to bake, and baking again would only thin the keys further and round the cubes anew.
import type { Codecs } from '../files/host';
import { jsonWithoutPaths } from '../files/machine-paths';
import { bytesOf, textOf } from '../files/text';
import { crc32 } from '../files/zip/entry';
import { readModelJson } from '../model/read/document';
import { jsonBytes } from '../pack/layout';
import type { BakingRules } from './rules';

const FIELD = 'baked_by_diptych';
/** In bytes: room for a byte order mark and any indentation. */
const NEAR_THE_START = 100;

export const stampedBytes = (json: object, rules: BakingRules): Uint8Array =>
  stamped(json, checksumOf(jsonBytes(rules))).bytes;

/** The file as baking wrote it, if it was baked for these rules and only its spacing has changed since. */
export function bakedBefore(file: Uint8Array, rules: BakingRules): Uint8Array | undefined {
  if (!textOf(file.subarray(0, NEAR_THE_START)).includes(FIELD)) return undefined;
  const { [FIELD]: found, ...json } = readModelJson(file, []);
  const { stamp, bytes } = stamped(json, checksumOf(jsonBytes(rules)));
  return stamp === found ? bytes : undefined;
}

/** A baked file without the author's paths. That leaves nothing new to bake, so it is stamped again. */
export function bakedWithoutPaths(file: Uint8Array, codecs: Codecs): Uint8Array {
  const clean = jsonWithoutPaths(file, codecs);
  if (clean === file) return file;
  const { [FIELD]: found, ...json } = readModelJson(clean, []);
  return stamped(json, String(found).split('-')[0]!).bytes;
}

const checksumOf = (bytes: Uint8Array): string => crc32(bytes).toString(16);

function stamped(json: object, ofRules: string): { stamp: string; bytes: Uint8Array } {
  const body = jsonBytes(json);
  const stamp = `${ofRules}-${checksumOf(body)}`;
  const head = bytesOf(`{"${FIELD}":"${stamp}",`);
  const bytes = new Uint8Array(head.length + body.length - 1);
  bytes.set(head);
  bytes.set(body.subarray(1), head.length);
  return { stamp, bytes };
}
