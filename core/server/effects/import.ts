import { groupBy } from '../../base/group';
import type { Host } from '../../files/host';
import { folderOf, inFolder } from '../../files/paths';
import type { JavaKey, ParticleKey } from '../../model/animation';
import type { Model } from '../../model/model';
import { clean, nameDispenser } from '../../model/names';
import { childEffectsOf } from '../../particles/effect/events';
import type { EffectReading } from '../../particles/effect/read';
import { spriteCount, spriteSheetOf } from '../../particles/effect/sprites';
import { PARTICLE_LIMITS } from '../../particles/limits';
import { bundleIdentifier, type ImportedEffect, type ModelEffects, NO_EFFECTS, readImported } from './imported';
import { itemIdOf } from './item';
import { namedKeys } from './keys';
import { type BrokenFile, type EffectFile, effectPaths, findEffect, findTexture, texturePaths } from './search';
import { type ServerRefusal, serverRefusal } from './server-refusal';

/** All that the search came across, for the checks to report on. */
export interface EffectImport extends ModelEffects {
  inspected: InspectedEffect[];
  searches: { name: string; paths: string[]; isFound: boolean; broken: BrokenFile[] }[];
  /** Effects that events name, and that are neither found nor the game's own. */
  missingChildren: { parent: ImportedEffect; identifier: string }[];
  /** The names past the limit. */
  leftOut: string[];
}

export interface InspectedEffect {
  imported: ImportedEffect;
  reading: EffectReading;
  isChild: boolean;
  refusal?: ServerRefusal;
  /** How many it puts in the pack. */
  sprites: number;
  hasTooManyVariants: boolean;
  brokenTextures: BrokenFile[];
}

/** Finds the effects that a model's keys name, their textures, and the effects that their events start. */
export function importEffects(model: Model, host: Host): EffectImport {
  const result: EffectImport = { ...NO_EFFECTS, inspected: [], searches: [], missingChildren: [], leftOut: [] };
  const keys = model.animations.flatMap(namedKeys);
  const pathsByName = pathsOf(keys, model);
  if (pathsByName.size === 0) return result;

  const packName = nameDispenser();
  const add = (name: string, source: EffectFile, isChild: boolean): void => {
    const cleaned = packName(packNameOf(isChild ? withoutNamespace(name) : name));
    const sprites = result.inspected.reduce((sum, effect) => sum + effect.sprites, 0);
    result.inspected.push(inspect({ ...source, name, packName: cleaned }, isChild, sprites, model, host));
  };
  for (const [name, paths] of pathsByName) {
    if (result.searches.length === PARTICLE_LIMITS.effects) {
      result.leftOut.push(name);
      continue;
    }
    const { found, broken } = findEffect(paths, host.files);
    result.searches.push({ name, paths, isFound: found !== undefined, broken });
    if (found) add(name, found, false);
  }

  // The list grows as it is walked, so that the children of children are found too.
  const tried = new Set<string>();
  for (const { imported: parent, reading } of result.inspected) {
    for (const { identifier } of childEffectsOf(reading.effect)) {
      if (tried.has(identifier) || effectKnownAs(identifier, model.id, result.inspected)) continue;
      tried.add(identifier);
      const isInReach = result.inspected.length < PARTICLE_LIMITS.effects && tried.size <= PARTICLE_LIMITS.effects;
      const child = isInReach ? findChild(identifier, parent, model, host) : undefined;
      if (child) add(identifier, child, true);
      else if (!identifier.startsWith('minecraft:')) result.missingChildren.push({ parent, identifier });
    }
  }
  addCopies(result, keys, model, host);
  return {
    ...result,
    effects: result.inspected.map(({ imported }) => imported),
    itemId: itemIdOf(model.file, host.files),
  };
}

/** For each effect's name, where the server looks. */
function pathsOf(keys: readonly JavaKey[], { file }: Model): Map<string, string[]> {
  const byName = [...groupBy(keys, ({ effect }) => effect)];
  return new Map(byName.map(([name, alike]) => [name, [...new Set(alike.flatMap((key) => effectPaths(file, key)))]]));
}

/** Finds what baked keys give the server in place of their effects. */
function addCopies(
  { inspected, searches }: EffectImport,
  keys: readonly ParticleKey[],
  model: Model,
  host: Host,
): void {
  const byName = groupBy(keys, ({ effect }) => effect);
  let sprites = inspected.reduce((sum, effect) => sum + effect.sprites, 0);
  for (const { imported, isChild, sprites: replaced } of inspected) {
    const own = isChild ? [] : byName.get(imported.name)!;
    if (!own.some(({ forJava }) => forJava)) continue;
    sprites -= replaced;
    const named = [
      ...pathsOf(
        own.map((key) => key.forJava ?? key),
        model,
      ),
    ].slice(0, PARTICLE_LIMITS.copies);
    imported.copies = named.flatMap(([name, paths]) => {
      const { found, broken } = findEffect(paths, host.files);
      if (!found || broken.length > 0) searches.push({ name, paths, isFound: found !== undefined, broken });
      if (!found) return [];
      const packName = name === imported.name ? imported.packName : packNameOf(name);
      const copy = inspect({ ...found, name, packName, copyOf: imported.name }, false, sprites, model, host);
      sprites += copy.sprites;
      return copy.imported;
    });
  }
}

/** A name of dots alone would be a way out of its folder. */
const packNameOf = (name: string): string => clean(name).replace(/^\.+$/, '_');

/** An event may name an effect by the identifier in its file, or by the one that it gets in the bundle. */
export function effectKnownAs(
  identifier: string,
  modelId: string,
  inspected: readonly InspectedEffect[],
): ImportedEffect | undefined {
  return inspected.find(
    ({ imported, reading }) =>
      identifier === reading.effect.identifier || identifier === bundleIdentifier(modelId, imported),
  )?.imported;
}

function inspect(
  source: Omit<ImportedEffect, 'runsOnJava'>,
  isChild: boolean,
  spritesBefore: number,
  model: Model,
  host: Host,
): InspectedEffect {
  const reading = readImported(source, 'bedrock');
  const { found, broken } = findTexture(texturePaths(model.file, source.file, reading.effect.texture), host);
  const onServer = readImported(source, 'server');
  const sheet = spriteSheetOf(onServer, found !== undefined);
  const refusal = isChild ? undefined : serverRefusal(onServer, sheet, spritesBefore);
  const imported = { ...source, texture: found, runsOnJava: !isChild && !refusal };
  const sprites = imported.runsOnJava ? spriteCount(sheet) : 0;
  return { imported, reading, isChild, refusal, sprites, hasTooManyVariants: sheet.isCapped, brokenTextures: broken };
}

const withoutNamespace = (identifier: string): string => identifier.slice(identifier.indexOf(':') + 1);

/** By the identifier's last part, beside its parent and then wherever a key's effect could be. */
function findChild(identifier: string, parent: ImportedEffect, model: Model, host: Host): EffectFile | undefined {
  const effect = withoutNamespace(identifier);
  const besideParent = ['.particle.json', '.json'].map((ending) => inFolder(folderOf(parent.file), effect + ending));
  for (const path of new Set([...besideParent, ...effectPaths(model.file, { effect, file: '' })])) {
    const { found } = findEffect([path], host.files);
    if (found && readImported(found, 'bedrock').effect.identifier === identifier) return found;
  }
  return undefined;
}
