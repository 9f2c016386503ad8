import { parseSjson } from '../data/sjson/parse';
import { nodeAt, stringOf } from '../data/sjson/tree';
import { nameOf, withoutExtension } from '../files/paths';
import { texturePaths } from '../server/effects/search';
import type { FileSet } from './file-set';
import { carried, withLastPart } from './placement';
import type { Reference } from './reference';

const TEXTURE_PATH = ['particle_effect', 'description', 'basic_render_parameters', 'texture'];

/** One texture can stand beside one model and another beside the next, so an effect may have several. */
export function textureReferences(from: string, models: string[], files: FileSet): Reference[] {
  const texture = textureOf(from, files);
  if (!texture) return [];
  // An effect that no model plays yet is taken to lie where its first model will look.
  const players = models.length > 0 ? models : [undefined];
  const find = (value: string, model: string | undefined, among: FileSet): string | undefined => {
    const effect = among.pathOf(from);
    const player = model === undefined ? effect.replace(/(^|\/)particles\/(?=[^/]*$)/i, '$1') : among.pathOf(model);
    return findTexture(player, effect, value, among);
  };
  const found = players.flatMap((model) => {
    const png = find(texture, model, files);
    return png === undefined ? [] : { model, png };
  });

  return [...new Set(found.map(({ png }) => png))].map((to) => ({
    from,
    to,
    placeAfter: (after) => carried(to, from, after),
    follow(after) {
      const target = after.pathOf(to);
      const suitsAll = (value: string): boolean =>
        found.every(({ model, png }) => find(value, model, after) === after.pathOf(png));
      if (suitsAll(texture) && nameOf(target) === nameOf(to)) return [];
      const text = spellingsOf(target, texture).find(suitsAll);
      if (text !== undefined) return [{ path: TEXTURE_PATH, text }];
      const places = 'the server looks beside the effect, beside its model, and in the folders below them';
      return { reason: `${after.pathOf(from)} would not find ${target}: ${places}.` };
    },
  }));
}

export function findsTexture(effect: string, model: string, files: FileSet): boolean {
  return findTexture(model, effect, textureOf(effect, files) ?? '', files) !== undefined;
}

function textureOf(effect: string, files: FileSet): string | undefined {
  return stringOf(nodeAt(parseSjson(files.text(effect)).root, TEXTURE_PATH));
}

function findTexture(model: string, effect: string, texture: string, files: FileSet): string | undefined {
  return texturePaths(model, effect, texture).flatMap((path) => files.find(path) ?? [])[0];
}

/** The old path with the new name, and then each ending of the new path, the shortest first. */
function spellingsOf(png: string, old: string): string[] {
  const parts = (/\.png$/i.test(old) ? png : withoutExtension(png)).split('/');
  return [withLastPart(old, parts.at(-1)!), ...parts.map((_, index) => parts.slice(-1 - index).join('/'))];
}
