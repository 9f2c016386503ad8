// The cut-outs of one texture, packed into a new one.
import potpack from 'potpack';
import { clamp } from '../../base/math/scalar';
import type { Image } from '../../files/host';
import { blankImage, rowsOf } from '../../files/image';
import { LIMITS } from '../../files/limits';
import { crc32 } from '../../files/zip/entry';
import { checkLimit } from '../../model/check-limit';
import { cutOut, NO_TEXEL } from './cut-out';
import { cellsOf, type Grid } from './grid';

/** A side that this does not divide would lower the mipmap levels of the whole block atlas. */
const SIDE_STEP = 16;

/** With a rim of one texel that repeats its edge, so that a UV on the very edge does not take a neighbour's texel. */
interface Patch {
  texels: Int32Array;
  w: number;
  h: number;
  x: number;
  y: number;
}

export interface CutOutSheet {
  /** Of one frame. */
  width: number;
  height: number;
  /** Where each grid's first texel lies. One with nothing painted on it is absent. */
  corners: Map<Grid, readonly [x: number, y: number]>;
  /** The sheet in the colours of the texture, or of another of its size. */
  paint(source: Image): Image;
}

export function sheetOf(grids: readonly Grid[], image: Image, frameCount: number): CutOutSheet {
  const frame = rowsOf(image, 0, image.height / frameCount);
  const isPainted = (texel: number): boolean =>
    texel !== NO_TEXEL && (frameCount > 1 || frame.pixels[4 * texel + 3]! > 0);
  const byChecksum = new Map<number, Patch>();
  const patches = new Map<Grid, Patch>();
  for (const grid of grids) {
    const texels = cutOut(grid, frame);
    if (!texels.some(isPainted)) continue;
    const patch = { texels, w: cellsOf(grid.across) + 2, h: cellsOf(grid.down) + 2, x: 0, y: 0 };
    // Parts that were copied share one patch.
    const checksum = crc32(new Uint8Array(texels.buffer));
    const twin = byChecksum.get(checksum);
    if (!twin) byChecksum.set(checksum, patch);
    patches.set(grid, twin && areAlike(twin, patch) ? twin : patch);
  }

  const packed = [...new Set(patches.values())];
  const { w, h } = potpack(packed);
  // The server takes a flipbook's frames for squares.
  const sides = frameCount > 1 ? [Math.max(w, h), Math.max(w, h)] : [w, h];
  const [width, height] = sides.map((side) => Math.ceil(side / SIDE_STEP) * SIDE_STEP) as [number, number];
  checkLimit(Math.max(width, height * frameCount), LIMITS.imageSide, 'pixels along the texture that draws its meshes');
  checkLimit(width * height * frameCount, LIMITS.imagePixels, 'pixels in the texture that draws its meshes');
  return {
    width,
    height,
    corners: new Map([...patches].map(([grid, { x, y }]) => [grid, [x + 1, y + 1]])),
    paint(source) {
      const sheet = blankImage(width, height * frameCount);
      for (let index = 0; index < frameCount; index++) {
        const from = rowsOf(source, index * frame.height, frame.height);
        for (const patch of packed) paintPatch(rowsOf(sheet, index * height, height), patch, from);
      }
      return sheet;
    },
  };
}

const areAlike = (a: Patch, b: Patch): boolean =>
  a.w === b.w && a.h === b.h && a.texels.every((texel, at) => texel === b.texels[at]);

function paintPatch(sheet: Image, { texels, w, h, x, y }: Patch, { pixels }: Image): void {
  for (let row = 0; row < h; row++) {
    for (let column = 0; column < w; column++) {
      const texel = texels[clamp(row - 1, 0, h - 3) * (w - 2) + clamp(column - 1, 0, w - 3)]!;
      if (texel === NO_TEXEL) continue;
      const at = 4 * ((y + row) * sheet.width + x + column);
      for (let channel = 0; channel < 4; channel++) sheet.pixels[at + channel] = pixels[4 * texel + channel]!;
    }
  }
}
