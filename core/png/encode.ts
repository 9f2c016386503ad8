// It writes no grey PNGs, which some Java clients draw too bright.
import type { Image } from '../files/host';
import { bytesOf } from '../files/text';
import { crc32 } from '../zip/entry';
import { COLOUR_TYPE, FILTER, joined, paeth, SIGNATURE } from './format';

/** Makes a zlib stream. */
export type Deflate = (rows: Uint8Array) => Uint8Array;

/** One way to hold an image's pixels. */
interface Form {
  type: number;
  depth: number;
  /** Row by row, each padded to whole bytes. */
  samples: Uint8Array;
  chunks: Uint8Array[];
}

/** Unfiltered, since pixel art compresses best so, and trying filters is most of an encoder's time. */
export function quickPng(image: Image, deflate: Deflate): Uint8Array {
  return encode(image, { type: COLOUR_TYPE.rgba, depth: 8, samples: image.pixels, chunks: [] }, FILTER.none, deflate);
}

/** The smallest of several encodings, each with exactly these pixels. */
export function smallestPng(image: Image, deflate: Deflate): Uint8Array {
  const indexed = paletteForm(image);
  const direct = directForm(image);
  const candidates = [encode(image, direct, FILTER.none, deflate)];
  candidates.push(encode(image, indexed ?? direct, indexed ? FILTER.none : FILTER.paeth, deflate));
  return candidates.reduce((best, png) => (png.length < best.length ? png : best));
}

function directForm({ pixels }: Image): Form {
  const opaque = pixels.every((value, i) => i % 4 !== 3 || value === 255);
  const samples = opaque ? pixels.filter((_, i) => i % 4 !== 3) : pixels;
  return { type: opaque ? COLOUR_TYPE.rgb : COLOUR_TYPE.rgba, depth: 8, samples, chunks: [] };
}

function paletteForm({ width, height, pixels }: Image): Form | undefined {
  const view = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
  const seen = new Set<number>();
  for (let at = 0; at < pixels.length; at += 4) if (seen.add(view.getUint32(at)).size > 256) return undefined;

  // Opaque colours go last, where they need no alpha entry.
  const colours = [...seen].sort((a, b) => (a & 255) - (b & 255) || a - b);
  const indexOf = new Map(colours.map((colour, index) => [colour, index]));
  const depth = [1, 2, 4, 8].find((bits) => colours.length <= 2 ** bits)!;
  const rowBytes = Math.ceil((width * depth) / 8);
  const samples = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, bit = 0; x < width; x++, bit += depth) {
      samples[y * rowBytes + (bit >> 3)]! |=
        indexOf.get(view.getUint32(4 * (y * width + x)))! << (8 - depth - (bit & 7));
    }
  }
  const rgb = colours.flatMap((colour) => [colour >>> 24, colour >>> 16, colour >>> 8]);
  const alphas = colours.map((colour) => colour & 255).filter((alpha) => alpha < 255);
  const chunks = [
    chunk('PLTE', Uint8Array.from(rgb)),
    ...(alphas.length > 0 ? [chunk('tRNS', Uint8Array.from(alphas))] : []),
  ];
  return { type: COLOUR_TYPE.palette, depth, samples, chunks };
}

function encode({ width, height }: Image, form: Form, filter: number, deflate: Deflate): Uint8Array {
  const rows = filtered(form, height, filter);
  const header = joined([u32(width), u32(height), Uint8Array.of(form.depth, form.type, 0, 0, 0)]);
  return joined([
    SIGNATURE,
    chunk('IHDR', header),
    ...form.chunks,
    chunk('IDAT', deflate(rows)),
    chunk('IEND', new Uint8Array()),
  ]);
}

function filtered({ samples, type }: Form, height: number, filter: number): Uint8Array {
  const rowBytes = samples.length / height;
  const step = type === COLOUR_TYPE.rgb ? 3 : 4;
  const rows = new Uint8Array(samples.length + height);
  for (let y = 0; y < height; y++) {
    const from = y * rowBytes;
    const to = from + y + 1;
    rows[to - 1] = filter;
    rows.set(samples.subarray(from, from + rowBytes), to);
    for (let x = 0; filter === FILTER.paeth && x < rowBytes; x++) {
      const left = x < step ? 0 : samples[from + x - step]!;
      const above = y === 0 ? 0 : samples[from + x - rowBytes]!;
      const corner = x < step || y === 0 ? 0 : samples[from + x - rowBytes - step]!;
      rows[to + x]! -= paeth(left, above, corner);
    }
  }
  return rows;
}

function chunk(name: string, data: Uint8Array): Uint8Array {
  const body = joined([bytesOf(name), data]);
  return joined([u32(data.length), body, u32(crc32(body))]);
}

const u32 = (value: number): Uint8Array => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
