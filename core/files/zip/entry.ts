/** A file as a zip holds it. Compressed once, it goes from zip to zip by copying. */
export interface ZipEntry {
  path: string;
  /** Of the content before compression, like `size`. */
  crc: number;
  size: number;
  deflated: boolean;
  data: Uint8Array;
}

/** What a zip is made of: single entries, and whole zips from `zipOf`, which stand for all of theirs. */
export type ZipPart = ZipEntry | Uint8Array;

/** Raw deflate. */
export interface Compression {
  deflate(bytes: Uint8Array): Uint8Array;
  /** Throws if the data is damaged, or would give more than `size` bytes. */
  inflate(data: Uint8Array, size: number): Uint8Array;
}

export const SIGNATURE = {
  local: 0x04034b50,
  central: 0x02014b50,
  end: 0x06054b50,
  end64: 0x06064b50,
  locator64: 0x07064b50,
} as const;

/** The fixed part of each record, in bytes. */
export const RECORD = { local: 30, central: 46, end: 22, end64: 56, locator64: 20 } as const;

/** Deflates the file, unless there is no `compression` or it gains nothing. */
export function entryOf(path: string, bytes: Uint8Array, compression?: Compression): ZipEntry {
  const packed = compression?.deflate(bytes) ?? bytes;
  const deflated = packed.length < bytes.length;
  return { path, crc: crc32(bytes), size: bytes.length, deflated, data: deflated ? packed : bytes };
}

export function contentOf({ deflated, data, size }: ZipEntry, compression: Compression): Uint8Array {
  return deflated ? compression.inflate(data, size) : data;
}

/** What a byte adds to the checksum when this many more follow it. */
const crcTable = (following: number): Int32Array =>
  Int32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8 * (1 + following); bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
    return crc;
  });
const [FIRST, SECOND, THIRD, LAST] = [crcTable(3), crcTable(2), crcTable(1), crcTable(0)];

/** Four bytes at a step, since every byte of a pack passes through here. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) {
    crc ^= bytes[at]! | (bytes[at + 1]! << 8) | (bytes[at + 2]! << 16) | (bytes[at + 3]! << 24);
    crc = FIRST[crc & 0xff]! ^ SECOND[(crc >>> 8) & 0xff]! ^ THIRD[(crc >>> 16) & 0xff]! ^ LAST[crc >>> 24]!;
  }
  for (; at < bytes.length; at++) crc = LAST[(crc ^ bytes[at]!) & 0xff]! ^ (crc >>> 8);
  return ~crc >>> 0;
}
