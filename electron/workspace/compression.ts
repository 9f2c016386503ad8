import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Compression } from '#core/files/zip/entry';
import { shielded } from './convert/stopping';

const compressionAt = (level: number): Compression => ({
  deflate: (bytes) => shielded(() => deflateRawSync(bytes, { level, chunkSize: 1024 + (bytes.length >> 3) })),
  inflate: (data, size) => shielded(() => inflateRawSync(data, { maxOutputLength: Math.max(1, size) })),
});

export const quickCompression = compressionAt(1);
export const bestCompression = compressionAt(9);
