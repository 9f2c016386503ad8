// Points a baked model's particle keys at copies of their effects. Only the server reads those, for Java players.
import { compareText } from '../../base/compare-text';
import { groupBy } from '../../base/group';
import type { Host, ProjectFiles } from '../../files/host';
import { readObject } from '../../files/json-values';
import { folded, folderOf, inFolder, lastPartOf, nameOf } from '../../files/paths';
import { bytesOf, textOf } from '../../files/text';
import { crc32 } from '../../files/zip/entry';
import type { Animation, ParticleKey } from '../../model/animation';
import type { Model } from '../../model/model';
import { clean, nameDispenser } from '../../model/names';
import { forBedrock } from '../../molang/for-bedrock';
import { CALLS_FOR, fillsEntity } from '../../particles/effect/near-equals';
import { PARTICLE_LIMITS } from '../../particles/limits';
import { releaseOf } from '../../releases/releases';
import { importEffects, type InspectedEffect } from '../../server/effects/import';
import type { ImportedEffect } from '../../server/effects/imported';
import { heldAnimation, locatorsOf } from '../../server/effects/keys';
import { readCompanion } from '../../server/effects/search';
import { heldBy } from '../../server/import';
import { isChosen } from '../../settings/near-equals';
import { type ModelSettings, NEAR_EQUALS, type NearEqual } from '../../settings/settings';
import { bodyOf } from '../../views/particles/key-bindings';
import { imitation } from './imitate';
import { Sketch } from './sketch';
import { needsScriptInside } from './start';

export interface EffectCopies {
  /** The model's own, with `forJava` on just the keys that need it. */
  animations: Animation[];
  /** By project path. */
  files: Record<string, Uint8Array>;
}

interface KeyUse {
  /** The one that is given a `forJava`. */
  key: ParticleKey;
  /** As the model spells it. */
  locator: string;
  onLocator: boolean;
  isHeld: boolean;
  /** Those that it had in a model that was baked before. */
  keptEquals: NearEqual[];
}

/** Starts from what the author wrote, so a baked model gives the very copies that it has. */
export function copyEffects(baked: Model, host: Host, settings: ModelSettings): EffectCopies {
  const animations = baked.animations.map((animation) => ({
    ...animation,
    particleKeys: animation.particleKeys.map((key): ParticleKey => ({ ...key, forJava: undefined })),
  }));
  const files: EffectCopies['files'] = {};
  // The server's own pack gives Bedrock the file that the server reads.
  if (settings.server.pack === 'own' || !settings.server.particleEffectsEnabled) return { animations, files };

  const model = heldBy(releaseOf(settings), { ...baked, animations });
  const found = importEffects(model, host);
  const held = found.itemId === undefined ? undefined : heldAnimation(model, found);
  const locators = locatorsOf(model);
  const uses = model.animations.flatMap((animation, index) =>
    animation.particleKeys.map(({ locator }, at): KeyUse => ({
      key: animations[index]!.particleKeys[at]!,
      locator,
      onLocator: locators.has(locator),
      isHeld: animation === held,
      keptEquals: baked.animations[index]!.particleKeys[at]!.forJava?.nearEquals ?? [],
    })),
  );
  const usesByName = groupBy(uses, ({ key }) => key.effect);
  const freeName = nameDispenser([...usesByName.keys()].map(clean));
  let spareSprites = PARTICLE_LIMITS.sprites - found.inspected.reduce((sum, { sprites }) => sum + sprites, 0);

  for (const effect of found.inspected.filter(({ imported }) => imported.runsOnJava)) {
    const { imported, sprites } = effect;
    const copies = copiesFor(effect, usesByName.get(imported.name)!, model, settings);
    if (copies.length === 0 || (copies.length - 1) * sprites > spareSprites) continue;
    spareSprites -= (copies.length - 1) * sprites;
    copies.forEach(({ text, nearEquals, keys }, index) => {
      const path = freePath(imported, text, model.file, host.files);
      // The server has one file for each name, and sprites of its own.
      const name = index === 0 ? imported.name : freeName(`${imported.packName}_java`);
      files[path] = bytesOf(text);
      for (const { key, locator, script } of keys)
        key.forJava = { effect: name, locator, file: nameOf(path), script, nearEquals };
    });
  }
  return { animations, files };
}

interface Copy {
  text: string;
  nearEquals: NearEqual[];
  /** Each with the locator and the script that are left on it. */
  keys: (KeyUse & { script: string })[];
}

/** None if the author's file will do, or if the copies would pass a limit. */
function copiesFor(
  { imported, reading }: InspectedEffect,
  uses: readonly KeyUse[],
  model: Model,
  settings: ModelSettings,
): Copy[] {
  const { effect } = reading;
  const authored = new Sketch(reading.respelt());
  if (!isInReach(imported.file, model.file) && imported.texture) pointAt(imported.texture.path, authored, model.file);
  const goesInside = needsScriptInside(authored);
  const keys = uses.map((use) => {
    const script = forBedrock(use.key.script, 'script').text;
    const inside = goesInside(script, use.isHeld) ? script : '';
    const { locator, onLocator } = fillsEntity(effect) ? { locator: '', onLocator: false } : use;
    return { ...use, locator, script: inside ? '' : use.key.script, way: { onLocator, script: inside } };
  });
  const ways = [...groupBy(keys, ({ way }) => JSON.stringify(way))].sort(([a], [b]) => compareText(a, b));
  if (ways.length > PARTICLE_LIMITS.copies) return [];

  const nearEquals = NEAR_EQUALS.filter(
    (kind) =>
      CALLS_FOR[kind](effect) &&
      (isChosen(kind, imported.file, settings) || uses.some(({ keptEquals }) => keptEquals.includes(kind))),
  );
  const copies = ways.map(([, alike]) => ({
    ...imitation(authored, { ...alike[0]!.way, effect, nearEquals, body: bodyOf(model) }),
    keys: alike,
  }));
  const unchanged = JSON.stringify(authored.json);
  if (copies.every(({ text }) => text === unchanged)) return [];
  if (copies.some(({ text }) => bytesOf(text).length > PARTICLE_LIMITS.fileBytes)) return [];
  return [...groupBy(copies, ({ text }) => text).values()].map((same) => ({
    ...same[0]!,
    keys: same.flatMap((copy) => copy.keys),
  }));
}

/** Where the server looks for the file that a key names. */
const searchedFolders = (modelFile: string): string[] => [
  folderOf(modelFile),
  inFolder(folderOf(modelFile), 'particles'),
];

/** An effect whose name has a `/` lies elsewhere, so its copy cannot lie beside it. */
const isInReach = (file: string, modelFile: string): boolean =>
  searchedFolders(modelFile)
    .map(folded)
    .includes(folded(folderOf(file)));

function pointAt(texture: string, { json }: Sketch, modelFile: string): void {
  const { basic_render_parameters: rendering } = readObject(readObject(json.particle_effect).description);
  readObject(rendering).texture = texture.slice(inFolder(folderOf(modelFile), '').length);
}

/** Named by its contents, so that models which need the same copy share it, and no others. */
function freePath({ file }: ImportedEffect, text: string, modelFile: string, files: ProjectFiles): string {
  const stem = clean(lastPartOf(file).replace(/(\.particle)?\.json$/i, '')).replace(/^\./, '_');
  const checksum = crc32(bytesOf(text)).toString(16).padStart(8, '0');
  const isAnothers = (path: string): boolean => {
    const found = readCompanion(path, files);
    return found !== undefined && ('reason' in found || textOf(found.bytes) !== text);
  };
  for (let number = 1; ; number++) {
    const name = `${stem}.java-${checksum}${number > 1 ? `-${number}` : ''}.json`;
    if (!searchedFolders(modelFile).some((folder) => isAnothers(inFolder(folder, name))))
      return inFolder(folderOf(isInReach(file, modelFile) ? file : modelFile), name);
  }
}
