import { deflateSync, inflateSync } from 'node:zlib';
import type { Codecs } from '#core/files/host';
import { type Inflate, type OpenPng, openPng, pixelsOfPng } from '#core/files/png/decode';
import { type Deflate, quickPng, smallestPng } from '#core/files/png/encode';
import { shielded } from './convert/stopping';

const bufferOver = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

const inflate: Inflate = (data, maxOutputLength) =>
  shielded(() => inflateSync(data, { maxOutputLength, chunkSize: 64 + (maxOutputLength >> 1) }));
const deflateAt =
  (level: number): Deflate =>
  (rows) =>
    shielded(() => deflateSync(rows, { level }));

/** A texture is checked as it is read, and mostly decoded soon after. A large one is not worth holding meanwhile. */
const checked = new WeakMap<Uint8Array, OpenPng>();
const LARGEST_HELD_BYTES = 4 * 2 ** 20;

export const nodeCodecs: Codecs = {
  decodePng(bytes) {
    const png = checked.get(bytes) ?? openPng(bytes, inflate);
    checked.delete(bytes);
    return pixelsOfPng(png);
  },
  isWholePng(bytes) {
    try {
      const png = openPng(bytes, inflate);
      if (png.rows.length <= LARGEST_HELD_BYTES) checked.set(bytes, png);
      return true;
    } catch {
      return false;
    }
  },
  encodePng: (image) => quickPng(image, deflateAt(2)),
  encodeSmallestPng: (image) => smallestPng(image, deflateAt(9)),
  decodeBase64: (text) => Buffer.from(text, 'base64'),
  encodeBase64: (bytes) => bufferOver(bytes).toString('base64'),
};
