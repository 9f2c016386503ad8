// `diptych.json`: what a package offers, for the next version to be held against.
import { isObject, parseJson } from '../files/json';
import { readList, readObject, readText } from '../files/json-values';
import { bytesOf, textOf } from '../files/text';
import type { Model } from '../model/model';
import { modelIdOf } from '../model/names';

const FORMAT = 1;

/** What a buyer's own files can name in a model. */
export interface ModelNames {
  animations: string[];
  bones: string[];
  locators: string[];
}

export interface ManifestModel extends ModelNames {
  id: string;
  /** In the zip. */
  path: string;
  /** In the project. */
  source: string;
}

export interface PackageManifest {
  packId: string;
  version: string;
  /** The version of FreeMinecraftModels that the models were baked for. */
  release: string;
  models: ManifestModel[];
}

export function namesIn({ animations, bones, hitbox }: Model): ModelNames {
  const namesOf = (named: { name: string }[]): string[] =>
    [...new Set(named.map(({ name }) => name))].filter(Boolean).sort();
  return {
    animations: namesOf(animations),
    bones: namesOf([...bones.slice(1), ...(hitbox ? [{ name: 'hitbox' }] : [])]),
    locators: namesOf(bones.flatMap(({ locators }) => locators)),
  };
}

export const manifestBytes = (manifest: PackageManifest): Uint8Array =>
  bytesOf(`${JSON.stringify({ format: FORMAT, ...manifest }, null, 2)}\n`);

/** Throws an error whose message is a phrase. */
export function readManifestModels(bytes: Uint8Array): ManifestModel[] {
  const parsed = parseJson(textOf(bytes));
  const { format, models } = parsed.fault ? readObject(undefined) : readObject(parsed.value);
  if (Number(format) > FORMAT)
    throw new Error(`it is format ${Number(format)}, from a newer Diptych, and this one reads format ${FORMAT}`);
  const isModel = (model: unknown): boolean => isObject(model) && typeof model.path === 'string';
  if (Number(format) !== FORMAT || !Array.isArray(models) || !models.every(isModel))
    throw new Error('its diptych.json is damaged');

  const texts = (list: unknown): string[] => readList(list).map((name) => readText(name));
  return models.map(readObject).map((model) => {
    const path = readText(model.path);
    return {
      id: modelIdOf(path),
      path,
      source: readText(model.source) || path,
      animations: texts(model.animations),
      bones: texts(model.bones),
      locators: texts(model.locators),
    };
  });
}
