import { round } from '../../base/math/scalar';
import { perAxis, type Vec3 } from '../../base/math/vector';
import { isObject, type JsonObject } from '../../files/json';
import { readObject, readText } from '../../files/json-values';
import { durationInTicks, TICKS_PER_SECOND } from '../../model/animation';
import type { Model } from '../../model/model';
import { effectKnownAs, type EffectImport } from '../../server/effects/import';
import { type ImportedEffect, bundleIdentifier } from '../../server/effects/imported';
import { heldAnimation, locatorsOf, timelinesOf } from '../../server/effects/keys';
import { BUNDLE, jsonBytes, type PackFiles, packFiles } from '../layout';
import { splitInitialSpeed } from './initial-speed';
import { bundleEffectPath, bundleTexture, heldEffectsPath } from './paths';
import { effectShortNames, locatorShortNames, type ShortNames } from './short-names';
import { type TimelineJson, timelineJson } from './timeline';

/** What a model's entity and animations say of its effects. */
export interface EntityEffects {
  /** Short names and their identifiers. Absent when there are none. */
  identifiers?: Record<string, string>;
  /** By the name of the animation. */
  timelines: Map<string, TimelineJson>;
}

export interface HeldEffectsJson {
  effects: Record<string, string>;
  /** In item pixels. */
  locators: Record<string, Vec3>;
  length: number;
  particle_effects: TimelineJson;
}

/** From model space to item pixels, in which a block spans 0 to 16. */
export const TO_ITEM: Vec3 = [8, 0, 8];

export function entityEffects(model: Model, imported: EffectImport): EntityEffects {
  if (imported.effects.length === 0) return { timelines: new Map() };
  const names = [effectShortNames(imported), locatorShortNames(model)] as const;
  const keyed = imported.inspected.filter(({ isChild }) => !isChild).map((effect) => effect.imported);
  const timelines = timelinesOf(model, imported);
  const played = new Map(model.animations.map((animation) => [animation.name, timelines.get(animation)]));
  return {
    identifiers: identifiersOf(model, keyed, names[0]),
    timelines: new Map([...played].flatMap(([name, keys]) => (keys ? [[name, timelineJson(keys, ...names)]] : []))),
  };
}

/** Each effect as it was understood, with the bundle's names for itself, its texture and the effects that it starts. */
export function writeBundleEffects(model: Model, { inspected }: EffectImport): PackFiles {
  const files = packFiles();
  for (const { imported: effect, reading } of inspected) {
    const json = reading.respelt();
    const root = readObject(json.particle_effect);
    const description = readObject(root.description);
    splitInitialSpeed(readObject(root.components));
    description.identifier = bundleIdentifier(model.id, effect);
    if (effect.texture) {
      const texture = bundleTexture(model.id, effect);
      description.basic_render_parameters = { ...readObject(description.basic_render_parameters), texture };
      files[`${BUNDLE}${texture}.png`] = effect.texture.bytes;
    }
    for (const child of childReferences(root.events)) {
      const known = effectKnownAs(readText(child.effect), model.id, inspected);
      if (known) child.effect = bundleIdentifier(model.id, known);
    }
    files[bundleEffectPath(model.id, effect)] = jsonBytes(json);
  }
  return files;
}

export function writeHeldEffects(model: Model, imported: EffectImport, itemId: string): PackFiles {
  const animation = heldAnimation(model, imported);
  if (!animation) return {};
  const keys = timelinesOf(model, imported).get(animation)!;
  const locators = locatorsOf(model);
  const effectNames = effectShortNames(imported);
  const locatorNames = locatorShortNames(model);
  const inItem = (name: string): Vec3 => perAxis((axis) => round(locators.get(name)!.position[axis] + TO_ITEM[axis]));
  const json: HeldEffectsJson = {
    effects: identifiersOf(
      model,
      imported.effects.filter(({ name }) => keys.some(({ effect }) => effect === name)),
      effectNames,
    ),
    locators: Object.fromEntries(
      keys.flatMap(({ locator }) => (locator ? [[locatorNames.get(locator)!, inItem(locator)]] : [])),
    ),
    length: Math.max(1, durationInTicks(animation)) / TICKS_PER_SECOND,
    particle_effects: timelineJson(keys, effectNames, locatorNames),
  };
  return { [heldEffectsPath(itemId)]: jsonBytes(json) };
}

const identifiersOf = (model: Model, effects: readonly ImportedEffect[], names: ShortNames): Record<string, string> =>
  Object.fromEntries(effects.map((effect) => [names.get(effect.name)!, bundleIdentifier(model.id, effect)]));

function childReferences(value: unknown): JsonObject[] {
  if (typeof value !== 'object' || value === null) return [];
  const own = isObject(value) && isObject(value.particle_effect) ? [value.particle_effect] : [];
  return [...own, ...Object.values(value).flatMap(childReferences)];
}
