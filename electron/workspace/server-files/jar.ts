// A server's plugins can be hundreds of megabytes away over SFTP, so only a jar's directory and one entry are fetched.
import type { Disk } from '#core/files/disk';
import { LIMITS } from '#core/files/limits';
import { textOf } from '#core/files/text';
import { RECORD, contentOf } from '#core/files/zip/entry';
import { findDirectory, recordAfter, viewOf } from '#core/files/zip/read';
import { quickCompression } from '../compression';

/** Holds the end record, after the longest comment. */
const TAIL_BYTES = 0xffff + RECORD.end;
const LARGEST_DIRECTORY = 32 * 2 ** 20;

/** '' for a jar that has none, or is damaged. */
export async function pluginYmlOf(disk: Disk, jar: string, size: number): Promise<string> {
  let whole: Promise<Uint8Array> | undefined;
  const part = async (start: number, length: number): Promise<Uint8Array> =>
    disk.readPart
      ? disk.readPart(jar, start, length)
      : (await (whole ??= firstBytes(disk, jar, LIMITS.fileBytes))).subarray(start, start + length);

  const tailStart = Math.max(0, size - TAIL_BYTES);
  const tail = await part(tailStart, size - tailStart);
  const found = unlessDamaged(() => findDirectory(viewOf(tail)));
  if (!found || size - found.at > LARGEST_DIRECTORY) return '';
  const directory = found.at >= tailStart ? tail.subarray(found.at - tailStart) : await part(found.at, size - found.at);
  const record = unlessDamaged(() => recordOf('plugin.yml', directory, found.count));
  if (!record || Math.max(record.size, record.packedSize) > LIMITS.dataBytes) return '';

  const header = viewOf(await part(record.at, RECORD.local));
  if (header.byteLength < RECORD.local) return '';
  const start = record.at + RECORD.local + header.getUint16(26, true) + header.getUint16(28, true);
  const entry = { ...record, path: '', crc: 0, data: await part(start, record.packedSize) };
  return unlessDamaged(() => textOf(contentOf(entry, quickCompression))) ?? '';
}

/** A file's start: at least this much, if it is that long. */
export async function firstBytes(disk: Disk, path: string, enough: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of disk.read(path)) {
    chunks.push(chunk);
    if ((length += chunk.length) >= enough) break;
  }
  return Buffer.concat(chunks);
}

interface JarRecord {
  at: number;
  size: number;
  packedSize: number;
  deflated: boolean;
}

function recordOf(path: string, directory: Uint8Array, count: number): JarRecord | undefined {
  const view = viewOf(directory);
  for (let at = 0; count > 0; count--, at = recordAfter(view, at)) {
    const name = directory.subarray(at + RECORD.central, at + RECORD.central + view.getUint16(at + 28, true));
    if (name.length !== path.length || textOf(name) !== path) continue;
    const field = (offset: number): number => view.getUint32(at + offset, true);
    return { at: field(42), size: field(24), packedSize: field(20), deflated: view.getUint16(at + 10, true) !== 0 };
  }
  return undefined;
}

function unlessDamaged<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
