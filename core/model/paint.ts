// What is painted under a model's faces.
import { remembered } from '../base/remember';
import type { Codecs, Image } from '../files/host';
import { type DrawnFace, frameSize, uvIn } from './faces';
import type { Texture, UvRect } from './model';
import { type TexelCounter, texelCounter, texelsWithin } from './texel-counts';

/** Brushes leave specks of alpha this near to clear or to solid, which nobody sees. */
const SPECK = 5;

type AlphaRange = readonly [least: number, most: number];

const PAINTED: AlphaRange = [1, 255];
const TRANSLUCENT: AlphaRange = [SPECK + 1, 254 - SPECK];
/** In an emissive texture. A texel without any alpha is a hole. */
const GLOWING: AlphaRange = [1, 254 - SPECK];

export const isGlowing = (alpha: number): boolean => alpha >= GLOWING[0] && alpha <= GLOWING[1];

/** Each texture is decoded once, when it is first asked about. A flipbook answers for all its frames together. */
export class Paint {
  /** The texture must be readable. */
  readonly imageOf: (texture: Texture) => Image;
  readonly #painted = this.#finders(PAINTED);
  readonly #translucent = this.#finders(TRANSLUCENT);
  readonly #glowing = this.#finders(GLOWING);

  constructor(
    private readonly textures: readonly Texture[],
    readonly codecs: Codecs,
  ) {
    this.imageOf = remembered(({ image }: Texture) => codecs.decodePng(image!.png));
  }

  isClear(face: DrawnFace): boolean {
    return !this.#finds(this.#painted, face);
  }

  hasTranslucency(texture: number): boolean {
    return this.#translucent(this.textures[texture]!) !== undefined;
  }

  blends(face: DrawnFace): boolean {
    return this.textures[face.texture]!.renderMode !== 'emissive' && this.#finds(this.#translucent, face);
  }

  glows(face: DrawnFace): boolean {
    return this.textures[face.texture]!.renderMode === 'emissive' && this.#finds(this.#glowing, face);
  }

  #finders(alphas: AlphaRange): (texture: Texture) => TexelFinder | undefined {
    return remembered((texture: Texture) => texelFinder(texture, this.imageOf(texture), alphas));
  }

  #finds(finderOf: (texture: Texture) => TexelFinder | undefined, face: DrawnFace): boolean {
    return finderOf(this.textures[face.texture]!)?.(face.uv) ?? false;
  }
}

type TexelFinder = (uv: UvRect) => boolean;

/**
 * Tells whether a face's UV covers a texel in the range. Most textures have none, and get no finder. In the others a few
 * texels mostly settle it, so the table is made only once looking has cost as much as the table would.
 */
function texelFinder(texture: Texture, image: Image, [least, most]: AlphaRange): TexelFinder | undefined {
  const { pixels } = image;
  if (!hasAlpha(pixels, 0, pixels.length, least, most)) return undefined;

  const [width, height] = frameSize(texture);
  let bytesLeft = pixels.length;
  let table: TexelCounter | undefined;
  return (uv) => {
    const [left, top, right, bottom] = texelsWithin(uvIn(width, height, uv, texture), width, height);
    if (bytesLeft < 0) {
      table ??= texelCounter(image, (alpha) => alpha >= least && alpha <= most, texture.flipbook?.frameCount);
      return table(left, top, right, bottom) > 0;
    }
    for (let frame = 0; frame < image.height; frame += height) {
      for (let y = frame + top; y < frame + bottom; y++) {
        bytesLeft -= 4 * (right - left);
        if (hasAlpha(pixels, 4 * (y * width + left), 4 * (y * width + right), least, most)) return true;
      }
    }
    return false;
  };
}

function hasAlpha(pixels: Uint8Array, start: number, end: number, least: number, most: number): boolean {
  for (let at = start + 3; at < end; at += 4) if (pixels[at]! >= least && pixels[at]! <= most) return true;
  return false;
}
