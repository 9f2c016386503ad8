// One sprite whose side 16 does not divide lowers the mipmaps of Java's whole block atlas, so sprites are padded.
import type { Codecs, Image } from '../host';
import { blankImage, rowsOf } from '../image';
import { pngSize } from './size';

const MIPMAP_STEP = 16;

export const paddedSide = (side: number): number => Math.ceil(side / MIPMAP_STEP) * MIPMAP_STEP;

/** What to multiply U and V by, once an image or a frame of this size is padded. */
export function paddedUvScale(width: number, height: number): [u: number, v: number] {
  return [width / paddedSide(width), height / paddedSide(height)];
}

/**
 * Pads each of the frames, which are stacked from the top, to the right and below. The edge is repeated, so that a UV
 * on it and a distant mipmap keep their colour. Gives the image itself if it needs nothing.
 */
export function padImage(image: Image, frameCount = 1): Image {
  const height = image.height / frameCount;
  if (isPadded(image.width, height)) return image;
  const rows = paddedSide(height);
  const out = blankImage(paddedSide(image.width), rows * frameCount);
  for (let y = 0; y < out.height; y++) {
    const from = rowsOf(image, Math.floor(y / rows) * height + Math.min(y % rows, height - 1), 1).pixels;
    const to = rowsOf(out, y, 1).pixels;
    to.set(from);
    for (let at = from.length; at < to.length; at++) to[at] = to[at - 4]!;
  }
  return out;
}

/** `padImage` for a whole PNG, which is decoded only if it needs padding. */
export function padPng(
  png: Uint8Array,
  codecs: Codecs,
  frameCount = 1,
  decode = (): Image => codecs.decodePng(png),
): Uint8Array {
  const { width, height } = pngSize(png)!;
  return isPadded(width, height / frameCount) ? png : codecs.encodePng(padImage(decode(), frameCount));
}

const isPadded = (width: number, height: number): boolean => width % MIPMAP_STEP === 0 && height % MIPMAP_STEP === 0;
