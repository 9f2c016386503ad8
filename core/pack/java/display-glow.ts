// A display model's emissive textures glow as a bone's do.
import { remembered } from '../../base/remember';
import type { JsonObject } from '../../files/json';
import type { Model, Side, Texture, UvRect } from '../../model/model';
import { nameDispenser } from '../../model/names';
import type { Paint } from '../../model/paint';
import { glowingTwin } from './display-elements';
import { glowNames } from './glow';
import { followTexture } from './texture-slots';
import { textureId } from './write-textures';

export interface Glowing {
  textures: JsonObject;
  elements: JsonObject[];
  /** The textures that were added. */
  glows: Texture[];
}

/** Lays a glowing element over each one that shows a glowing texel. */
export function withGlow(textures: JsonObject, elements: JsonObject[], model: Model, paint: Paint): Glowing {
  const names = glowNames(model);
  const emissive = new Map([...names.keys()].filter(({ image }) => image).map((one) => [textureId(model, one), one]));
  const lit: Glowing = { textures: { ...textures }, elements, glows: [] };
  if (emissive.size === 0) return lit;

  const uniqueKey = nameDispenser(Object.keys(textures));
  const keyOf = remembered((texture: Texture): string => {
    const glow = { ...texture, packName: names.get(texture)! };
    const key = uniqueKey(glow.packName);
    lit.glows.push(glow);
    lit.textures[key] = textureId(model, glow);
    return key;
  });
  const glowOf = (reference: string, side: Side, uv: UvRect): string | undefined => {
    const texture = emissive.get(followTexture(textures, reference));
    return texture && glowsIn(uv, side, texture, model, paint) ? `#${keyOf(texture)}` : undefined;
  };
  lit.elements = elements.flatMap((element) => [element, glowingTwin(element, glowOf) ?? []].flat());
  return lit;
}

/** `uv` is an item model's, from 0 to 16. */
function glowsIn([u1, v1, u2, v2]: UvRect, side: Side, texture: Texture, model: Model, paint: Paint): boolean {
  const [across, down] = [texture.uvWidth / 16, texture.uvHeight / 16];
  const uv: UvRect = [u1 * across, v1 * down, u2 * across, v2 * down];
  return paint.glows({ side, uv, rotation: 0, texture: model.textures.indexOf(texture) });
}
