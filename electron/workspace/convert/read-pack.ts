import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isWhole } from '#core/convert/sources';
import { LIMITS } from '#core/files/limits';
import { type ZipEntry, contentOf, crc32 } from '#core/files/zip/entry';
import { zipEntries } from '#core/files/zip/read';
import { type MergedPack, refusedPack, tidyPack } from '#core/project/merged-pack';
import { packEntry } from '#core/project/packed-model';
import { nodeCodecs } from '../codecs';
import { bestCompression, quickCompression } from '../compression';
import { describeFailure } from '../failure';
import type { MergeTask } from './tasks';

/** Reads a resource pack that is to be merged, from a folder or a zip. */
export function readPack({ name, path, files, optimize }: MergeTask): MergedPack {
  try {
    return files ? readFolder(name, path, files, optimize) : tidyPack(name, readZip(path));
  } catch (error) {
    return refusedPack(name, describeFailure(error));
  }
}

function readFolder(name: string, folder: string, files: string[], optimize: boolean): MergedPack {
  checkSize(files.map((file) => statSync(join(folder, file))));
  const compression = optimize ? bestCompression : quickCompression;
  const unreadable: string[] = [];
  const entries = files.map((path) => {
    const bytes = readFileSync(join(folder, path));
    if (!isWhole({ path, bytes }, nodeCodecs)) unreadable.push(path);
    return packEntry(path, bytes, compression, optimize);
  });
  return { ...tidyPack(name, entries), unreadable };
}

function readZip(file: string): ZipEntry[] {
  checkSize([statSync(file)]);
  const entries = [...zipEntries(readFileSync(file))];
  checkSize(entries.map(({ size, data }) => ({ size: Math.max(size, data.length) })));
  // Entries are copied as they are, and one bad one would make a client refuse the whole pack.
  const damaged = entries.find((entry) => !isSound(entry));
  if (damaged) throw new Error(`${damaged.path} in it is damaged`);
  return entries;
}

function isSound(entry: ZipEntry): boolean {
  try {
    const content = contentOf(entry, quickCompression);
    return content.length === entry.size && crc32(content) === entry.crc;
  } catch {
    return false;
  }
}

function checkSize(files: { size: number }[]): void {
  if (files.reduce((total, { size }) => total + size, 0) > LIMITS.mergedBytes) {
    throw new Error(`it unpacks to more than the limit of ${LIMITS.mergedBytes / 2 ** 20} MiB`);
  }
}
