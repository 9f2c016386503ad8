// Every kind of PNG, as eight-bit RGBA.
import type { Image } from '../host';
import { blankImage } from '../image';
import { COLOUR_TYPE, FILTER, joined, paeth } from './format';
import { pngSize } from './size';
import { unfilterRgba } from './unfilter-rgba';

/** Undoes a zlib stream. Throws if it is damaged, or gives more than `mostBytes`. */
export type Inflate = (data: Uint8Array, mostBytes: number) => Uint8Array;

/** A PNG whose rows are all there, inflated but still filtered. */
export interface OpenPng {
  width: number;
  height: number;
  depth: number;
  type: number;
  channels: number;
  palette?: Uint8Array;
  transparency?: Uint8Array;
  passes: Pass[];
  rows: Uint8Array;
}

/** Where a pass's pixels go, and how many it has. */
type Pass = Record<'left' | 'top' | 'stepX' | 'stepY' | 'across' | 'down' | 'rowBytes', number>;

const CHANNELS: Record<number, number> = {
  [COLOUR_TYPE.grey]: 1,
  [COLOUR_TYPE.rgb]: 3,
  [COLOUR_TYPE.palette]: 1,
  [COLOUR_TYPE.greyAlpha]: 2,
  [COLOUR_TYPE.rgba]: 4,
};
/** The left, top, stepX and stepY of each pass of an interlaced image. */
// prettier-ignore
const ADAM7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]] as const;

/** Throws on anything but a whole PNG. Checksums are not checked, as the game does not check them. */
export function openPng(png: Uint8Array, inflate: Inflate): OpenPng {
  const size = pngSize(png);
  const chunks = chunksOf(png);
  const [depth = 0, type = -1, , , interlaced] = png.subarray(24, 29);
  const channels = CHANNELS[type];
  const palette = chunks.get('PLTE')?.[0];
  const known = channels && [1, 2, 4, 8, 16].includes(depth) && (palette || type !== COLOUR_TYPE.palette);
  if (!size || !known) throw new Error('It is not a PNG.');

  const passes = (interlaced ? ADAM7 : [[0, 0, 1, 1] as const]).flatMap(([left, top, stepX, stepY]) => {
    const across = Math.ceil((size.width - left) / stepX);
    const down = Math.ceil((size.height - top) / stepY);
    const rowBytes = Math.ceil((across * channels * depth) / 8);
    return across > 0 && down > 0 ? [{ left, top, stepX, stepY, across, down, rowBytes }] : [];
  });
  const length = passes.reduce((total, { down, rowBytes }) => total + down * (1 + rowBytes), 0);
  // Some encoders pad the last row.
  const rows = inflate(joined(chunks.get('IDAT') ?? []), 2 * length);
  if (rows.length < length) throw new Error('The PNG is cut short.');
  return { ...size, depth, type, channels, palette, transparency: chunks.get('tRNS')?.[0], passes, rows };
}

export const decodePng = (bytes: Uint8Array, inflate: Inflate): Image => pixelsOfPng(openPng(bytes, inflate));

/** It uses up the rows. */
export function pixelsOfPng(png: OpenPng): Image {
  if (png.type === COLOUR_TYPE.rgba && png.depth === 8 && png.passes[0]!.stepX === 1)
    return unfilterRgba(png.rows, png.width, png.height);
  const image = blankImage(png.width, png.height);
  const pixelBytes = Math.ceil((png.channels * png.depth) / 8);
  let at = 0;
  for (const pass of png.passes) {
    let above: Uint8Array = new Uint8Array(pass.rowBytes);
    for (let y = 0; y < pass.down; y++, at += 1 + pass.rowBytes) {
      const row = png.rows.subarray(at + 1, at + 1 + pass.rowBytes);
      unfilter(png.rows[at]!, row, above, pixelBytes);
      const start = 4 * ((pass.top + y * pass.stepY) * png.width + pass.left);
      expand(png, row, pass, image.pixels, start);
      above = row;
    }
  }
  return image;
}

/** Throws if the bytes run out before the end mark. */
function chunksOf(png: Uint8Array): Map<string, Uint8Array[]> {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const chunks = new Map<string, Uint8Array[]>();
  for (let at = 8; !chunks.has('IEND'); at += 12 + view.getUint32(at)) {
    const name = String.fromCharCode(...png.subarray(at + 4, at + 8));
    const data = png.subarray(at + 8, at + 8 + view.getUint32(at));
    if (!chunks.has(name)) chunks.set(name, []);
    chunks.get(name)!.push(data);
  }
  return chunks;
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter === FILTER.none) return;
  // The first pixel has nothing to its left.
  for (let x = 0; x < step && filter !== FILTER.left; x++) row[x]! += above[x]! >> (filter === FILTER.average ? 1 : 0);
  const { length } = row;
  if (filter === FILTER.left) for (let x = step; x < length; x++) row[x]! += row[x - step]!;
  else if (filter === FILTER.above) for (let x = step; x < length; x++) row[x]! += above[x]!;
  else if (filter === FILTER.average) for (let x = step; x < length; x++) row[x]! += (row[x - step]! + above[x]!) >> 1;
  else for (let x = step; x < length; x++) row[x]! += paeth(row[x - step]!, above[x]!, above[x - step]!);
}

function expand(png: OpenPng, row: Uint8Array, { across, stepX }: Pass, out: Uint8Array, start: number): void {
  const { depth, type, channels, palette, transparency } = png;
  const scale = 255 / (2 ** depth - 1);
  const colours = channels < 3 ? 1 : 3;
  for (let x = 0, to = start; x < across; x++, to += 4 * stepX) {
    if (type === COLOUR_TYPE.palette) {
      const index = sample(row, x, depth);
      for (let c = 0; c < 3; c++) out[to + c] = palette![3 * index + c] ?? 0;
      out[to + 3] = transparency?.[index] ?? 255;
      continue;
    }
    // Without an alpha channel, one colour may be named as the clear one.
    let isClear = transparency !== undefined;
    for (let c = 0; c < 3; c++) {
      const value = sample(row, x * channels + (c % colours), depth);
      isClear &&= value === sample(transparency!, c % colours, 16);
      out[to + c] = Math.round(value * scale);
    }
    out[to + 3] =
      channels > colours ? Math.round(sample(row, x * channels + colours, depth) * scale) : isClear ? 0 : 255;
  }
}

function sample(row: Uint8Array, index: number, depth: number): number {
  if (depth === 16) return (row[2 * index]! << 8) | row[2 * index + 1]!;
  const bit = index * depth;
  return (row[bit >> 3]! >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}
