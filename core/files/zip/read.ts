import { bytesOf, textOf } from '../text';
import { RECORD, SIGNATURE, type ZipEntry } from './entry';

const LONGEST_COMMENT = 0xffff;
const ENCRYPTED = 1;
const ZIP64_FIELD = 1;

/**
 * The files of a zip, still compressed: all, or those whose path has this start.
 * Throws an error whose message is a phrase, such as "it is not a zip".
 */
export function* zipEntries(zip: Uint8Array, pathStart = ''): Generator<ZipEntry> {
  const view = viewOf(zip);
  const start = bytesOf(pathStart);
  try {
    for (let { at, count } = findDirectory(view); count > 0; count--, at = recordAfter(view, at)) {
      if (!nameStartsWith(view, at, start)) continue;
      const entry = readRecord(zip, view, at);
      if (!/[/\\]$/.test(entry.path)) yield entry;
    }
  } catch (error) {
    // Every offset comes from the file, so one that is out of range means damage.
    throw error instanceof RangeError ? new Error('it is damaged') : error;
  }
}

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Where the directory's next record starts, after its name, extra field and comment. */
export const recordAfter = (view: DataView, at: number): number =>
  at + RECORD.central + view.getUint16(at + 28, true) + view.getUint16(at + 30, true) + view.getUint16(at + 32, true);

function nameStartsWith(view: DataView, record: number, start: Uint8Array): boolean {
  if (view.getUint16(record + 28, true) < start.length) return false;
  // From the end, where the paths in one pack differ.
  for (let i = start.length - 1; i >= 0; i--) if (view.getUint8(record + RECORD.central + i) !== start[i]) return false;
  return true;
}

const u64 = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

export function findDirectory(view: DataView): { at: number; count: number } {
  const last = view.byteLength - RECORD.end;
  for (let end = last; end >= Math.max(0, last - LONGEST_COMMENT); end--) {
    if (view.getUint32(end, true) !== SIGNATURE.end) continue;
    const locator = end - RECORD.locator64;
    if (locator < 0 || view.getUint32(locator, true) !== SIGNATURE.locator64) {
      return { at: view.getUint32(end + 16, true), count: view.getUint16(end + 10, true) };
    }
    const end64 = u64(view, locator + 8);
    return { at: u64(view, end64 + 48), count: u64(view, end64 + 32) };
  }
  throw new Error('it is not a zip, or is cut short');
}

function readRecord(zip: Uint8Array, view: DataView, at: number): ZipEntry {
  if (view.getUint32(at, true) !== SIGNATURE.central) throw new RangeError();
  if (view.getUint16(at + 8, true) & ENCRYPTED) throw new Error('it has a password');
  const method = view.getUint16(at + 10, true);
  if (method !== 0 && method !== 8) throw new Error('it uses a kind of compression that the game cannot read');

  const extra = at + RECORD.central + view.getUint16(at + 28, true);
  const comment = extra + view.getUint16(at + 30, true);
  let wide = 0;
  // A field that is full stands for the next value in the zip64 field.
  const field = (offset: number): number => {
    const value = view.getUint32(at + offset, true);
    return value === 0xffffffff ? u64(view, findZip64Field(view, extra, comment) + 8 * wide++) : value;
  };
  const size = field(24);
  const packedSize = field(20);
  const local = field(42);
  const start = local + RECORD.local + view.getUint16(local + 26, true) + view.getUint16(local + 28, true);
  if (start + packedSize > zip.length) throw new RangeError();

  const path = textOf(zip.subarray(at + RECORD.central, extra));
  const data = zip.subarray(start, start + packedSize);
  return { path, crc: view.getUint32(at + 16, true), size, deflated: method === 8, data };
}

function findZip64Field(view: DataView, start: number, end: number): number {
  for (let at = start; at < end; at += 4 + view.getUint16(at + 2, true)) {
    if (view.getUint16(at, true) === ZIP64_FIELD) return at + 4;
  }
  throw new RangeError();
}
