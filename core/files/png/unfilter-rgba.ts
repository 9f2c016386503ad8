// The kind of PNG that Blockbench saves, eight-bit RGBA without interlacing, undone a whole texel at a time.
import type { Image } from '../host';
import { blankImage } from '../image';
import { FILTER, paeth } from './format';

/** Of each channel. Adding only these lets nothing carry into the next. */
const LOW_BITS = 0x7f7f7f7f;

export function unfilterRgba(rows: Uint8Array, width: number, height: number): Image {
  const image = blankImage(width, height);
  const texels = new Int32Array(image.pixels.buffer);
  for (let y = 0, from = 0; y < height; y++, from += 1 + 4 * width) {
    image.pixels.set(rows.subarray(from + 1, from + 1 + 4 * width), 4 * y * width);
    if (rows[from] !== FILTER.none) unfilterRow(rows[from]!, texels, y * width, width);
  }
  return image;
}

function unfilterRow(filter: number, texels: Int32Array, start: number, width: number): void {
  const { left: byLeft, above: byAbove, average: byAverage } = FILTER;
  for (let at = start, left = 0, corner = 0; at < start + width; at++) {
    const above = start === 0 ? 0 : texels[at - width]!;
    let guess;
    if (filter === byLeft) guess = left;
    else if (filter === byAbove) guess = above;
    else if (filter === byAverage) guess = ((left & above) + (((left ^ above) >>> 1) & LOW_BITS)) | 0;
    // Pixel art is mostly flat, and there the prediction is plain.
    else guess = above === corner ? left : left === corner ? above : paethOfChannels(left, above, corner);
    const own = texels[at]!;
    texels[at] = left = ((own & LOW_BITS) + (guess & LOW_BITS)) ^ ((own ^ guess) & ~LOW_BITS);
    corner = above;
  }
}

function paethOfChannels(left: number, above: number, corner: number): number {
  let guess = 0;
  for (let bit = 0; bit < 32; bit += 8)
    guess |= paeth((left >> bit) & 255, (above >> bit) & 255, (corner >> bit) & 255) << bit;
  return guess;
}
