import type { Codecs, Image } from '../../files/host';
import { LIMITS } from '../../files/limits';
import { pngSize } from '../../files/png/size';

const BIT_DEPTH_AT = 24;
/** Of a texel. A UV that is rounded a hair past an edge does not show what lies beyond it. */
const EDGE = 0.01;

/** Gives nothing for a PNG that eight-bit RGBA cannot stand for, or that is broken. Those are left as they are. */
export type ImageReader = (png: Uint8Array | undefined) => Image | undefined;

/** Decodes each PNG once, though both editions hold it. */
export function imageReader(codecs: Codecs): ImageReader {
  const images = new Map<Uint8Array, Image | undefined>();
  return (png) => png && (images.has(png) ? images : images.set(png, decode(png, codecs))).get(png);
}

function decode(png: Uint8Array, codecs: Codecs): Image | undefined {
  const size = pngSize(png);
  if (!size || size.width * size.height > LIMITS.imagePixels || png[BIT_DEPTH_AT]! > 8) return undefined;
  try {
    return codecs.decodePng(png);
  } catch {
    return undefined;
  }
}

/** Whether every texel that a face between these corners could show is fully transparent. In pixels. */
export function isClear({ width, height, pixels }: Image, [x1, y1, x2, y2]: readonly number[]): boolean {
  const [left, right] = texelsBetween(x1!, x2!, width);
  const [top, bottom] = texelsBetween(y1!, y2!, height);
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) if (pixels[4 * (y * width + x) + 3] !== 0) return false;
  }
  return true;
}

function texelsBetween(a: number, b: number, size: number): [first: number, last: number] {
  // A span of no width may fall on either side of a line between texels.
  const inset = Math.abs(a - b) > 2 * EDGE ? EDGE : -EDGE;
  const texel = (at: number): number => Math.min(size - 1, Math.max(0, Math.floor(at)));
  return [texel(Math.min(a, b) + inset), texel(Math.max(a, b) - inset)];
}

const NORMAL_AXIS: Record<string, number> = { east: 0, west: 0, up: 1, down: 1, north: 2, south: 2 };

/** The edges of a flat cube have none. */
export function hasArea(side: string, size: readonly number[]): boolean {
  return size.every((extent, axis) => axis === NORMAL_AXIS[side] || extent !== 0);
}
