// Java takes alpha for transparency, and lights a whole element alike. So an emissive texture becomes two: a solid one,
// and one for a second, glowing element in the same place, which covers each texel as far as it glows.
import type { Image } from '../../files/host';
import { FULL_LIGHT, type Model, type Texture } from '../../model/model';
import { nameDispenser } from '../../model/names';
import { isGlowing } from '../../model/paint';

/** How that second element is lit. */
export const GLOWING = { light_emission: FULL_LIGHT, shade: false, shade_direction_override: 'up' };

/** The name in the pack of each emissive texture's glow. */
export function glowNames({ textures }: Model): Map<Texture, string> {
  const uniqueName = nameDispenser(textures.map(({ packName }) => packName));
  const emissive = textures.filter(({ renderMode }) => renderMode === 'emissive');
  return new Map(emissive.map((texture) => [texture, uniqueName(`${texture.packName}_glow`)]));
}

const withAlpha = (image: Image, alphaFor: (alpha: number) => number): Image => ({
  ...image,
  pixels: image.pixels.map((value, at) => (at % 4 === 3 ? alphaFor(value) : value)),
});

export const solidImage = (image: Image): Image => withAlpha(image, (alpha) => (alpha > 0 ? 255 : 0));
export const glowImage = (image: Image): Image => withAlpha(image, (alpha) => (isGlowing(alpha) ? 255 - alpha : 0));
