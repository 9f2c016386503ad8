// A Bedrock entity has one texture, so several are packed into an atlas.
import potpack from 'potpack';
import type { Codecs, Image } from '../files/host';
import { blankImage, rowsOf } from '../files/image';
import { LIMITS } from '../files/limits';
import { clamp } from '../math/scalar';
import { checkLimit } from '../model/check-limit';
import { frameSize, usedTextures } from '../model/faces';
import type { Model, Texture } from '../model/model';

export interface EntityTexture {
  /** The file's name, without `.png`. */
  name: string;
  png: Uint8Array;
  width: number;
  height: number;
  /** Where each of the model's textures lies, by index, in pixels from the top left. */
  corners: Map<number, readonly [x: number, y: number]>;
}

/** Each texture's edge is repeated this far, so that a UV on the very edge does not take a neighbour's texel. */
const MARGIN = 1;

/** The model must have a readable texture. */
export function entityTexture(model: Model, codecs: Codecs): EntityTexture {
  const used = usedTextures(model);
  if (used.length === 0) used.push(model.textures.findIndex((texture) => texture.image));
  if (used.length === 1) {
    const texture = model.textures[used[0]!]!;
    const [width, height] = frameSize(texture);
    const png = texture.flipbook ? codecs.encodePng(firstFrame(texture, codecs)) : texture.image!.png;
    return { name: texture.packName, png, width, height, corners: new Map([[used[0]!, [0, 0]]]) };
  }

  const boxes = used.map((index) => {
    const [width, height] = frameSize(model.textures[index]!);
    return { index, w: width + 2 * MARGIN, h: height + 2 * MARGIN, x: 0, y: 0 };
  });
  const { w: width, h: height } = potpack(boxes);
  checkLimit(width * height, 2 * LIMITS.imagePixels, 'pixels in its Bedrock atlas');
  const atlas = blankImage(width, height);
  for (const { index, x, y } of boxes) paintWithMargin(atlas, firstFrame(model.textures[index]!, codecs), x, y);
  const corners = new Map(boxes.map(({ index, x, y }) => [index, [x + MARGIN, y + MARGIN] as const]));
  return { name: 'atlas', png: codecs.encodePng(atlas), width, height, corners };
}

/** The one at the top of the strip, in whatever order they play. */
function firstFrame(texture: Texture, codecs: Codecs): Image {
  const [, height] = frameSize(texture);
  return rowsOf(codecs.decodePng(texture.image!.png), 0, height);
}

function paintWithMargin(atlas: Image, image: Image, left: number, top: number): void {
  for (let y = -MARGIN; y < image.height + MARGIN; y++) {
    const { pixels: row } = rowsOf(image, clamp(y, 0, image.height - 1), 1);
    const start = ((top + MARGIN + y) * atlas.width + left + MARGIN) * 4;
    atlas.pixels.set(row, start);
    atlas.pixels.set(row.subarray(0, 4), start - 4);
    atlas.pixels.set(row.subarray(-4), start + row.length);
  }
}
