// It writes no grey PNGs, which some Java clients draw too bright.
import type { Image } from '../host';
import { rowsOf } from '../image';
import { bytesOf } from '../text';
import { crc32 } from '../zip/entry';
import { COLOUR_TYPE, FILTER, joined, paeth, PNG_SIGNATURE } from './format';

/** Makes a zlib stream. */
export type Deflate = (rows: Uint8Array) => Uint8Array;

/** One way to hold an image's pixels. */
interface Form {
  type: number;
  depth: number;
  /** Each is a byte that names its filter, then its samples, padded to whole bytes. */
  rows: Uint8Array;
  chunks: Uint8Array[];
}

/** Unfiltered, since pixel art compresses best so, and trying filters is most of an encoder's time. */
export function quickPng(image: Image, deflate: Deflate): Uint8Array {
  return encode(image, rgbaForm(image), deflate);
}

/** The smallest of several encodings, each with exactly these pixels. */
export function smallestPng(image: Image, deflate: Deflate): Uint8Array {
  const direct = isOpaque(image) ? rgbForm(image) : rgbaForm(image);
  const plain = encode(image, direct, deflate);
  const other = encode(image, paletteForm(image) ?? applyPaeth(direct, image.height), deflate);
  return other.length < plain.length ? other : plain;
}

function isOpaque({ pixels }: Image): boolean {
  for (let at = 3; at < pixels.length; at += 4) if (pixels[at] !== 255) return false;
  return true;
}

function rgbaForm(image: Image): Form {
  const rows = new Uint8Array(image.pixels.length + image.height);
  for (let y = 0; y < image.height; y++) rows.set(rowsOf(image, y, 1).pixels, y * (1 + 4 * image.width) + 1);
  return { type: COLOUR_TYPE.rgba, depth: 8, rows, chunks: [] };
}

// Not `pixels.filter`, which gathers a number on the heap for every byte that it keeps.
function rgbForm({ width, height, pixels }: Image): Form {
  const rows = new Uint8Array(height * (1 + 3 * width));
  for (let y = 0, from = 0, to = 1; y < height; y++, to++) {
    for (let x = 0; x < width; x++, from++) for (let c = 0; c < 3; c++) rows[to++] = pixels[from++]!;
  }
  return { type: COLOUR_TYPE.rgb, depth: 8, rows, chunks: [] };
}

function paletteForm({ width, height, pixels }: Image): Form | undefined {
  const view = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
  const seen = new Set<number>();
  for (let at = 0; at < pixels.length; at += 4) if (seen.add(view.getUint32(at)).size > 256) return undefined;

  // Opaque colours go last, where they need no alpha entry.
  const colours = [...seen].sort((a, b) => (a & 255) - (b & 255) || a - b);
  const indexOf = new Map(colours.map((colour, index) => [colour, index]));
  const depth = [1, 2, 4, 8].find((bits) => colours.length <= 2 ** bits)!;
  const rowBytes = 1 + Math.ceil((width * depth) / 8);
  const rows = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, bit = 0; x < width; x++, bit += depth) {
      rows[y * rowBytes + 1 + (bit >> 3)]! |=
        indexOf.get(view.getUint32(4 * (y * width + x)))! << (8 - depth - (bit & 7));
    }
  }
  const rgb = colours.flatMap((colour) => [colour >>> 24, colour >>> 16, colour >>> 8]);
  const alphas = colours.map((colour) => colour & 255).filter((alpha) => alpha < 255);
  const chunks = [
    chunk('PLTE', Uint8Array.from(rgb)),
    ...(alphas.length > 0 ? [chunk('tRNS', Uint8Array.from(alphas))] : []),
  ];
  return { type: COLOUR_TYPE.palette, depth, rows, chunks };
}

function encode({ width, height }: Image, form: Form, deflate: Deflate): Uint8Array {
  const header = joined([u32(width), u32(height), Uint8Array.of(form.depth, form.type, 0, 0, 0)]);
  return joined([
    PNG_SIGNATURE,
    chunk('IHDR', header),
    ...form.chunks,
    chunk('IDAT', deflate(form.rows)),
    chunk('IEND', new Uint8Array()),
  ]);
}

/** Filters in place, and so from the end: a byte's neighbours are then still as they were. */
function applyPaeth(form: Form, height: number): Form {
  const { rows } = form;
  const rowBytes = rows.length / height;
  const step = form.type === COLOUR_TYPE.rgb ? 3 : 4;
  for (let y = height - 1; y >= 0; y--) {
    rows[y * rowBytes] = FILTER.paeth;
    for (let x = rowBytes - 1, at = y * rowBytes + x; x > 0; x--, at--) {
      const left = x <= step ? 0 : rows[at - step]!;
      const above = y === 0 ? 0 : rows[at - rowBytes]!;
      const corner = x <= step || y === 0 ? 0 : rows[at - rowBytes - step]!;
      rows[at]! -= paeth(left, above, corner);
    }
  }
  return form;
}

function chunk(name: string, data: Uint8Array): Uint8Array {
  const body = joined([bytesOf(name), data]);
  return joined([u32(data.length), body, u32(crc32(body))]);
}

const u32 = (value: number): Uint8Array => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
