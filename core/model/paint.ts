// What is painted under a model's faces.
import { remembered } from '../base/remember';
import type { Codecs, Image } from '../files/host';
import { type DrawnFace, frameSize, uvIn } from './faces';
import type { Texture } from './model';
import { type TexelCounter, texelCounter, type TexelRect, texelsWithin } from './texel-counts';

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
    return remembered((texture: Texture) => texelFinder(this.imageOf(texture), alphas, texture.flipbook?.frameCount));
  }

  #finds(finderOf: (texture: Texture) => TexelFinder | undefined, face: DrawnFace): boolean {
    const texture = this.textures[face.texture]!;
    const finds = finderOf(texture);
    if (!finds) return false;
    const [width, height] = frameSize(texture);
    return finds(texelsWithin(uvIn(width, height, face.uv, texture), width, height));
  }
}

type TexelFinder = (rect: TexelRect) => boolean;

/**
 * Tells whether a rectangle has a texel in the range. Most textures have none, and get no finder. In the others a few
 * texels mostly settle it, so the table is made only once looking has cost as much as the table would.
 */
function texelFinder(image: Image, [least, most]: AlphaRange, frameCount = 1): TexelFinder | undefined {
  const { width, pixels } = image;
  const frameBytes = pixels.length / frameCount;
  const hasBetween = (start: number, end: number): boolean => {
    for (let at = start + 3; at < end; at += 4) if (pixels[at]! >= least && pixels[at]! <= most) return true;
    return false;
  };
  if (!hasBetween(0, pixels.length)) return undefined;

  let bytesLeft = pixels.length;
  let table: TexelCounter | undefined;
  return ([left, top, right, bottom]) => {
    if (bytesLeft < 0) {
      table ??= texelCounter(image, (alpha) => alpha >= least && alpha <= most, frameCount);
      return table(left, top, right, bottom) > 0;
    }
    for (let frame = 0; frame < pixels.length; frame += frameBytes) {
      for (let y = top; y < bottom; y++) {
        bytesLeft -= 4 * (right - left);
        if (hasBetween(frame + 4 * (y * width + left), frame + 4 * (y * width + right))) return true;
      }
    }
    return false;
  };
}
