// A model finds its effects by name, in two folders only, so not every move of one can be followed.
import { groupBy } from '../base/group';
import { parseJson } from '../files/json';
import { isModelPath, nameOf } from '../files/paths';
import { isEffectFile } from '../files/recognise-effect';
import { effectPaths } from '../server/effects/search';
import type { FileSet } from './file-set';
import { type EffectKey, type KnownKeys, effectKeysOf } from './model-keys';
import { carried, withLastPart } from './placement';
import type { ReferenceEdit, Found, Lost, Reference } from './reference';
import { findsTexture, textureReferences } from './texture-references';

export function effectReferences(files: FileSet, knownKeys: KnownKeys): Found {
  const models = files.paths.filter(isModelPath);
  for (const model of models) if (!knownKeys.has(model)) knownKeys.set(model, effectKeysOf(files.read(model)?.bytes));
  const toEffects = models.flatMap((model) =>
    (knownKeys.get(model) ?? []).flatMap((key) => {
      const effect = findEffect(model, key, files);
      return effect === undefined ? [] : keyReference(model, effect, key, files);
    }),
  );

  const users = groupBy(toEffects, ({ to }) => to);
  const effects = files.paths.filter((path) => isEffectIn(path, files));
  const toTextures = effects.flatMap((effect) =>
    textureReferences(effect, [...new Set(users.get(effect)?.map(({ from }) => from))], files),
  );
  const unreadable = [
    ...models.filter((model) => !knownKeys.get(model)),
    ...effects.filter((path) => isBroken(path, files)),
  ];
  return { references: [...toEffects, ...toTextures], unreadable };
}

export const isEffectIn = (path: string, files: FileSet): boolean => isEffectFile(path, () => files.text(path));

const isBroken = (effect: string, files: FileSet): boolean => parseJson(files.text(effect)).fault !== undefined;

function findEffect(model: string, key: EffectKey, files: FileSet): string | undefined {
  const effects = effectPaths(model, key).flatMap((path) => (isEffectIn(path, files) ? files.find(path)! : []));
  return effects.find((path) => !isBroken(path, files)) ?? effects[0];
}

function keyReference(from: string, to: string, key: EffectKey, files: FileSet): Reference {
  /** Whether the moved model does as well with another effect as it did with its own. */
  function isCopy(copy: string, model: string, after: FileSet): boolean {
    const isSame = after.text(copy) === files.text(to);
    return isSame && (findsTexture(copy, model, after) || !findsTexture(to, from, files));
  }

  function follow(after: FileSet): ReferenceEdit[] | Lost {
    const [model, effect] = [after.pathOf(from), after.pathOf(to)];
    const renamed = withLastPart(key.file, nameOf(effect));
    const found = findEffect(model, key, after);
    // The letter case matters to a server on Linux.
    if (found === effect && nameOf(effect) === nameOf(to)) return [];
    if (found && model !== from && isCopy(found, model, after)) return [];
    if (findEffect(model, { ...key, file: renamed }, after) === effect) {
      return key.paths.map((path) => ({ path: [...path, 'file'], text: renamed }));
    }
    const places = `${model} would not find ${effect}: the server looks beside a model first, then in particles/ beside it.`;
    return {
      reason:
        effect === to ? `${places} Other models use this effect, so copy it there first, with its texture.` : places,
    };
  }
  return { from, to, follow, placeAfter: (after) => carried(to, from, after) };
}
