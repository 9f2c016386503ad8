import { clamp } from '../../base/math/scalar';
import type { Image } from '../../files/host';
import { blankImage, rowsOf } from '../../files/image';
import { LIMITS } from '../../files/limits';
import { checkLimit } from '../../model/check-limit';
import { frameSize } from '../../model/faces';
import type { Model, Texture } from '../../model/model';
import type { Paint } from '../../model/paint';
import { type Atlas, atlasOf, MARGIN, type Reel, reelOf } from './atlas';

export interface EntityTexture extends Atlas {
  reel: Reel;
  /** Indexed like the reel's. A path is from the bundle's root, without `.png`. */
  images: { path: string; png: Uint8Array }[];
}

/** The model must have a readable texture. */
export function entityTexture(model: Model, paint: Paint): EntityTexture {
  const atlas = atlasOf(model);
  checkLimit(atlas.width * atlas.height, 2 * LIMITS.imagePixels, 'pixels in its Bedrock atlas');
  const reel = reelOf(model, atlas);
  const [first, another] = [...atlas.corners.keys()].map((index) => model.textures[index]!);
  const lone = another ? undefined : first;

  const pngOf = (frames: readonly number[]): Uint8Array => {
    if (lone && !lone.flipbook && lone.renderMode !== 'emissive') return lone.image!.png;
    if (lone) return paint.codecs.encodePng(frameOf(lone, frames[0] ?? 0, paint));
    const image = blankImage(atlas.width, atlas.height);
    for (const [index, [x, y]] of atlas.corners) {
      paintWithMargin(image, frameOf(model.textures[index]!, frames[reel.playing.indexOf(index)] ?? 0, paint), x, y);
    }
    return paint.codecs.encodePng(image);
  };
  const path = `textures/entity/${model.id}/${lone?.packName ?? 'atlas'}`;
  const images = reel.images.map((frames, at) => ({ path: at === 0 ? path : `${path}_${at}`, png: pngOf(frames) }));
  return { ...atlas, reel, images };
}

function frameOf(texture: Texture, frame: number, paint: Paint): Image {
  const [, height] = frameSize(texture);
  const image = rowsOf(paint.imageOf(texture), frame * height, height);
  if (texture.renderMode !== 'emissive') return image;
  // An emissive material takes a texel for a hole only if it has no colour either.
  return { ...image, pixels: image.pixels.map((value, at, all) => (all[at | 3] === 0 ? 0 : value)) };
}

function paintWithMargin(atlas: Image, image: Image, left: number, top: number): void {
  for (let y = -MARGIN; y < image.height + MARGIN; y++) {
    const { pixels: row } = rowsOf(image, clamp(y, 0, image.height - 1), 1);
    const start = ((top + y) * atlas.width + left) * 4;
    atlas.pixels.set(row, start);
    atlas.pixels.set(row.subarray(0, 4), start - 4);
    atlas.pixels.set(row.subarray(-4), start + row.length);
  }
}
