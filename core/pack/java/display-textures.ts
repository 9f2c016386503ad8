// Which texture each of a display model's `textures` means.
import { isObject, type JsonObject } from '../../files/json';
import { readList, readObject, readText } from '../../files/json-values';
import { isMachinePath } from '../../files/machine-paths';
import { lastPartOf, nameOf } from '../../files/paths';
import type { Texture } from '../../model/model';
import { clean } from '../../model/names';
import type { Place } from '../../problems/problem';
import { followTexture, spriteOf } from './texture-slots';

export interface MatchedTextures {
  textures: JsonObject;
  /** Those that may be the game's own, but went to the model's texture that has their key as its id. */
  doubtful: { key: string; sprite: string; texture: Texture }[];
}

/** Blockbench writes the game's own textures without `minecraft:`. */
const mayBeTheGames = (sprite: string): boolean => /^(block|item)\//.test(sprite);

/** A drive's letter is no namespace. */
const withoutFolders = (sprite: string): string => (isMachinePath(sprite) ? lastPartOf(sprite) : sprite);

const bareName = (path: string): string => clean(nameOf(path)).replace(/\.png$/, '');

/**
 * One without a namespace becomes the model's texture whose id is its key, or else the one of its name. Failing both,
 * it is the game's own or, as on the server, the model's first.
 */
export function matchTextures(
  slots: JsonObject,
  own: readonly Texture[],
  idOf: (texture: Texture) => string,
): MatchedTextures {
  // An id has no capitals, so they can mean nothing else.
  const sprites = Object.entries(slots).map(
    ([key, slot]) => [key, withoutFolders(spriteOf(slot)).trim().toLowerCase()] as const,
  );
  const open = sprites.filter(([, sprite]) => !/^#|:/.test(sprite));
  const names = new Set(open.map(([, sprite]) => bareName(sprite)));
  const matches = new Map<string, Texture | undefined>();
  const bySprite = new Map<string, Texture | undefined>();
  const doubtful: MatchedTextures['doubtful'] = [];

  for (const [key, sprite] of open) {
    const isNamed = ({ name }: Texture): boolean => bareName(name) === bareName(sprite);
    const withId = own.filter(({ id }) => id === key);
    const texture = withId.find(isNamed) ?? withId[0];
    if (!texture) continue;
    if (mayBeTheGames(sprite) && !own.some(isNamed)) {
      // Another entry names that texture, so this one does not mean it.
      if (names.has(bareName(texture.name))) continue;
      doubtful.push({ key, sprite, texture });
    }
    matches.set(key, texture);
    bySprite.set(sprite, texture);
  }
  // `particle` repeats the text of another entry.
  for (const [key, sprite] of open.filter(([key]) => !matches.has(key))) {
    const named = own.find(({ name }) => bareName(name) === bareName(sprite));
    matches.set(key, bySprite.get(sprite) ?? named ?? (mayBeTheGames(sprite) ? undefined : own[0]));
  }

  const entries = sprites.map(([key, text]) => {
    const [slot, texture] = [slots[key], matches.get(key)];
    if (text.startsWith('#')) return [key, slot];
    const sprite = texture ? idOf(texture) : text;
    return [key, isObject(slot) ? { ...slot, sprite } : sprite];
  });
  return { textures: Object.fromEntries(entries), doubtful };
}

/** The server takes a key for a position among the model's textures, or else gives the first, unless the text has a colon. */
export function misreadByServer(display: JsonObject, own: readonly Texture[]): Place[] {
  const slots = readObject(display.textures);
  const idOf = (texture: Texture): string => `own:${own.indexOf(texture)}`;
  const { textures } = matchTextures(slots, own, idOf);
  const faces = readList(display.elements).flatMap((element) => Object.values(readObject(readObject(element).faces)));
  const drawn = new Set(faces.map((face) => readText(readObject(face).texture).replace(/^#/, '')));

  return Object.entries(slots).flatMap(([key, slot]) => {
    const isSeen = faces.length > 0 ? drawn.has(key) : key !== 'particle';
    const taken = own.find((_, index) => `${index}` === key) ?? own[0];
    if (!isSeen || !taken || typeof slot !== 'string' || slot.includes(':')) return [];
    if (followTexture(textures, key) === idOf(taken)) return [];
    return { path: `textures.${key}`, texture: slot, detail: `gets ${taken.name}` };
  });
}
