// What is painted under a model's faces.
import { remembered } from '../base/remember';
import type { Codecs, Image } from '../files/host';
import { type DrawnFace, frameSize, uvIn } from './faces';
import type { Texture } from './model';
import { type TexelCounter, texelCounter, texelsWithin } from './texel-counts';

/** Brushes leave specks of alpha this near to clear or to solid, which nobody sees. */
const SPECK = 5;

/** In an emissive texture. One without any alpha is a hole. */
export const isGlowing = (alpha: number): boolean => alpha > 0 && alpha < 255 - SPECK;
const isTranslucent = (alpha: number): boolean => alpha > SPECK && alpha < 255 - SPECK;

/** Each texture is decoded once, when it is first asked about. A flipbook answers for all its frames together. */
export class Paint {
  /** The texture must be readable. */
  readonly imageOf: (texture: Texture) => Image;
  readonly #painted = this.#under((alpha) => alpha > 0);
  readonly #translucent = this.#under(isTranslucent);
  readonly #glowing = this.#under(isGlowing);

  constructor(
    private readonly textures: readonly Texture[],
    readonly codecs: Codecs,
  ) {
    this.imageOf = remembered(({ image }: Texture) => codecs.decodePng(image!.png));
  }

  isClear(face: DrawnFace): boolean {
    return !this.#painted(face);
  }

  blends(face: DrawnFace): boolean {
    return this.textures[face.texture]!.renderMode !== 'emissive' && this.#translucent(face);
  }

  glows(face: DrawnFace): boolean {
    return this.textures[face.texture]!.renderMode === 'emissive' && this.#glowing(face);
  }

  #under(counts: (alpha: number) => boolean): (face: DrawnFace) => boolean {
    const counterOf = remembered((texture: Texture): TexelCounter | undefined => {
      const image = this.imageOf(texture);
      return hasAny(image, counts) ? texelCounter(image, counts, texture.flipbook?.frameCount) : undefined;
    });
    return ({ texture: index, uv }) => {
      const texture = this.textures[index]!;
      const count = counterOf(texture);
      if (!count) return false;
      const size = frameSize(texture);
      return count(...texelsWithin(uvIn(...size, uv, texture), ...size)) > 0;
    };
  }
}

/** Most textures have no such texel, and then need no table. */
function hasAny({ pixels }: Image, counts: (alpha: number) => boolean): boolean {
  for (let at = 3, last = -1; at < pixels.length; at += 4) {
    if (pixels[at] !== last && counts((last = pixels[at]!))) return true;
  }
  return false;
}
