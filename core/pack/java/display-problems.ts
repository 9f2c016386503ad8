import type { JsonObject } from '../../files/json';
import type { Model } from '../../model/model';
import { type Place, type Problem, problem } from '../../problems/problem';
import { listed, naming, plural, quote } from '../../problems/wording';
import { type MatchedTextures, matchTextures } from './display-textures';
import type { ModelFault } from './model-faults';

export function unreadable(model: Model, file: string, { reason, ...place }: Place & { reason: string }): Problem {
  return problem('display-model-invalid', file, {
    fault: 'unreadable',
    message: `This item model cannot be read at line ${place.line}, column ${place.column}: ${reason}. The item has no look of its own.`,
    fix: 'Export it again from Blockbench as a Java Block/Item model.',
    serverLog: `Failed to process display model JSON for ${model.id}: …`,
    places: [place],
  });
}

export function refused(file: string, faults: readonly ModelFault[]): Problem[] {
  if (faults.length === 0) return [];
  return [
    problem('display-model-invalid', file, {
      fault: 'refused',
      message: `The game refuses this item model, because ${listed(faults.map(({ reason }) => reason))}. Java players see a missing-model cube in place of the item.`,
      fix: 'Correct it in Blockbench as a Java Block/Item model, and export it again.',
      places: faults.map(({ reason, path }) => ({ path, detail: reason })),
    }),
  ];
}

export function untextured(file: string, places: Place[]): Problem[] {
  if (places.length === 0) return [];
  return [
    problem('display-model-invalid', file, {
      fault: 'bare-faces',
      severity: 'warning',
      message: `This item model has ${plural(places.length, 'face')} without a texture, which the pack leaves out. From the server’s own pack the game draws a magenta placeholder there, or refuses the model.`,
      fix: 'In Blockbench, give each a texture or set it to transparent, and export the model again.',
      places,
    }),
  ];
}

export function doubtfulTextures(file: string, doubtful: MatchedTextures['doubtful']): Problem[] {
  if (!doubtful[0]) return [];
  const { key, sprite, texture } = doubtful[0];
  return [
    problem('display-texture-assumed', file, {
      message: `${quote(sprite)} is taken to be the model’s texture ${quote(texture.name)}, whose id is ${quote(key)}.`,
      fix: `If it is one of the game’s own, write ${quote(`minecraft:${sprite}`)}.`,
      places: doubtful.map((found) => ({ path: `textures.${found.key}`, texture: found.texture.name })),
    }),
  ];
}

export function lostGlow(file: string, textures: string[]): Problem[] {
  if (textures.length === 0) return [];
  return [
    problem('look-unsupported', file, {
      fault: 'item-glow',
      message: `This item model has no cubes of its own, and only a cube can glow. Players see emissive ${naming('texture', textures)} on it solid and unlit.`,
      fix: 'Build the item from cubes in Blockbench, and export it again.',
      places: textures.map((texture) => ({ texture })),
    }),
  ];
}

/** The model's own check looks only at its cubes, and a texture may be the display model's alone. */
export function lostTextures(file: string, model: Model, slots: JsonObject): Problem[] {
  const lost = new Set<string>();
  matchTextures(slots, model.textures, ({ name, image }) => {
    if (!image) lost.add(name);
    return name;
  });
  if (lost.size === 0) return [];
  return [
    problem('texture-unreadable', file, {
      message: `The model’s file holds no whole PNG for ${naming('texture', [...lost])}, so players do not see this item as it was painted.`,
      fix: 'In Blockbench, load the image into the model again as a PNG, and save with textures embedded.',
      places: [...lost].map((texture) => ({ texture })),
    }),
  ];
}
