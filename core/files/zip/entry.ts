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

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  // eslint-disable-next-line @typescript-eslint/prefer-for-of -- an iterator takes several times as long here
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]!) & 0xff]! ^ (crc >>> 8);
  return ~crc >>> 0;
}
