import { clamp } from '../base/math/scalar';
import type { Image } from '../files/host';
import type { UvRect } from './model';

/** In texels. It stops short of `right` and `bottom`. */
export type TexelRect = [left: number, top: number, right: number, bottom: number];

export type TexelCounter = (...rect: TexelRect) => number;

/**
 * Counts the texels whose alpha, from 0 to 255, passes a test, in all the frames of a strip together. With a
 * summed-area table, any rectangle costs the same.
 */
export function texelCounter(image: Image, counts: (alpha: number) => boolean, frameCount = 1): TexelCounter {
  const { width, pixels } = image;
  const height = image.height / frameCount;
  const row = width + 1;
  const sums = new Uint32Array(row * (height + 1));
  for (let y = 0; y < height; y++) {
    for (let x = 0, inRow = 0; x < width; x++) {
      for (let at = 4 * (y * width + x) + 3; at < pixels.length; at += 4 * width * height)
        if (counts(pixels[at]!)) inRow++;
      sums[(y + 1) * row + x + 1] = sums[y * row + x + 1]! + inRow;
    }
  }
  return (left, top, right, bottom) =>
    sums[bottom * row + right]! - sums[top * row + right]! - sums[bottom * row + left]! + sums[top * row + left]!;
}

/** The texels that a face shows. There is always one, even for UVs of no size. */
export function texelsUnder(
  { uvs }: { uvs: readonly (readonly [number, number])[] },
  { width, height }: Image,
): TexelRect {
  const [a, b, c] = [uvs[0]!, uvs[1]!, uvs[2]!];
  const [u1, u2] = [Math.min(a[0], b[0], c[0]), Math.max(a[0], b[0], c[0])];
  const [v1, v2] = [Math.min(a[1], b[1], c[1]), Math.max(a[1], b[1], c[1])];
  return texelsWithin([u1 * width, v1 * height, u2 * width, v2 * height], width, height);
}

/** The same for a UV in texels. */
export function texelsWithin(uv: UvRect, width: number, height: number): TexelRect {
  const left = firstOf(uv[0], uv[2], width);
  const top = firstOf(uv[1], uv[3], height);
  return [left, top, endOf(uv[0], uv[2], left, width), endOf(uv[1], uv[3], top, height)];
}

/** A UV that is rounded a hair past an edge does not show what lies beyond it. */
const HAIR = 0.001;

const firstOf = (a: number, b: number, size: number): number => clamp(Math.floor(Math.min(a, b) + HAIR), 0, size - 1);
const endOf = (a: number, b: number, first: number, size: number): number =>
  clamp(Math.ceil(Math.max(a, b) - HAIR), first + 1, size);
