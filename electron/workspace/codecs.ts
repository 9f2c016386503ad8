import { deflateSync, inflateSync } from 'node:zlib';
import type { Codecs } from '#core/files/host';
import { type Inflate, decodePng, openPng } from '#core/files/png/decode';
import { type Deflate, quickPng, smallestPng } from '#core/files/png/encode';
import { shielded } from './convert/stopping';

const bufferOver = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

const inflate: Inflate = (data, maxOutputLength) =>
  shielded(() => inflateSync(data, { maxOutputLength, chunkSize: 64 + (maxOutputLength >> 1) }));
const deflateAt =
  (level: number): Deflate =>
  (rows) =>
    shielded(() => deflateSync(rows, { level }));

export const nodeCodecs: Codecs = {
  decodePng: (bytes) => decodePng(bytes, inflate),
  isWholePng(bytes) {
    try {
      return Boolean(openPng(bytes, inflate));
    } catch {
      return false;
    }
  },
  encodePng: (image) => quickPng(image, deflateAt(2)),
  encodeSmallestPng: (image) => smallestPng(image, deflateAt(9)),
  decodeBase64: (text) => Buffer.from(text, 'base64'),
  encodeBase64: (bytes) => bufferOver(bytes).toString('base64'),
};
