import { ByteWriter } from './byte-writer';
import { RECORD, SIGNATURE, type ZipEntry, type ZipPart } from './entry';
import { findDirectory, recordAfter, viewOf } from './read';

const CHUNK_BYTES = 2 ** 20;
const MOST_ENTRIES = 0xffff;
const MOST_BYTES = 0xffffffff;
const LONGEST_NAME = 0xffff;
const VERSION = 20;
const UTF8_NAMES = 0x800;
/** 1 January 1980, for every entry, so that the same files give the same zip. */
const FIXED_DATE = 0x21;

/** A zip of these parts, in their order, a megabyte or so at a time. Each chunk lasts only until the next is taken. */
export function* zipChunks(parts: Iterable<ZipPart>): Generator<Uint8Array> {
  const body = new ByteWriter();
  const directory = new ByteWriter();
  let offset = 0;
  let count = 0;
  for (const part of parts) {
    const start = body.length;
    count +=
      part instanceof Uint8Array ? addZip(body, directory, part, offset) : addEntry(body, directory, part, offset);
    offset += body.length - start;
    if (offset + directory.length >= MOST_BYTES) throw new RangeError('the pack would pass 4 GiB');
    if (body.length >= CHUNK_BYTES) yield body.take();
  }
  yield body.take();
  yield finish(directory, count, offset).take();
}

export function zipOf(entries: Iterable<ZipEntry>): Uint8Array {
  const zip = new ByteWriter();
  for (const chunk of zipChunks(entries)) zip.append(chunk);
  return zip.take().slice();
}

/** Gives the number of entries added, like `addZip`. */
function addEntry(body: ByteWriter, directory: ByteWriter, entry: ZipEntry, offset: number): number {
  const start = body.length;
  addLocalRecord(body, entry);
  addToDirectory(directory, body, start, offset);
  body.append(entry.data);
  return 1;
}

/** The same bytes as adding its entries one by one, since a record differs only by its offset. */
function addZip(body: ByteWriter, directory: ByteWriter, zip: Uint8Array, offset: number): number {
  const { at: bodyLength, count } = findDirectory(viewOf(zip));
  let at = directory.length;
  body.append(zip.subarray(0, bodyLength));
  const { view } = directory.append(zip.subarray(bodyLength));
  for (let left = count; left > 0; left--, at = recordAfter(view, at)) {
    view.setUint32(at + 42, offset + view.getUint32(at + 42, true), true);
  }
  // Its own ending goes.
  directory.length = at;
  return count;
}

/** What goes before an entry's data. */
function addLocalRecord(body: ByteWriter, { path, deflated, crc, data, size }: ZipEntry): void {
  const start = body.length;
  const { view } = body.skip(RECORD.local).text(path);
  view.setUint32(start, SIGNATURE.local, true);
  view.setUint16(start + 4, VERSION, true);
  view.setUint16(start + 6, UTF8_NAMES, true);
  // With a time of 0 after it.
  view.setUint32(start + 8, deflated ? 8 : 0, true);
  view.setUint16(start + 12, FIXED_DATE, true);
  view.setUint32(start + 14, crc, true);
  view.setUint32(start + 18, data.length, true);
  view.setUint32(start + 22, size, true);
  const nameLength = body.length - start - RECORD.local;
  if (nameLength > LONGEST_NAME) throw new RangeError('a name is too long for a zip');
  // With no extra field.
  view.setUint32(start + 26, nameLength, true);
}

/** The directory repeats the local record, which has just been written at `start`. */
function addToDirectory(directory: ByteWriter, body: ByteWriter, start: number, offset: number): void {
  const at = directory.length;
  const { view } = directory.skip(RECORD.central).append(body.since(start + RECORD.local));
  view.setUint32(at, SIGNATURE.central, true);
  view.setUint16(at + 4, VERSION, true);
  for (let field = 4; field < RECORD.local; field += 2)
    view.setUint16(at + 2 + field, body.view.getUint16(start + field, true), true);
  // The comment's length, the disk number and the attributes.
  for (let field = 32; field < 42; field += 2) view.setUint16(at + field, 0);
  view.setUint32(at + 42, offset, true);
}

function finish(directory: ByteWriter, count: number, start: number): ByteWriter {
  const size = directory.length;
  if (count >= MOST_ENTRIES) {
    directory.u32(SIGNATURE.end64).u64(RECORD.end64 - 12);
    directory.u16(45).u16(45).u32(0).u32(0).u64(count).u64(count).u64(size).u64(start);
    directory.u32(SIGNATURE.locator64).u32(0);
    directory.u64(start + size).u32(1);
  }
  const shortCount = Math.min(count, MOST_ENTRIES);
  return directory.u32(SIGNATURE.end).u32(0).u16(shortCount).u16(shortCount).u32(size).u32(start).u16(0);
}
