import { parseSjson } from '../data/sjson/parse';
import { printValue } from '../data/sjson/print';
import { nodeAt, stringOf } from '../data/sjson/tree';
import type { Codecs } from '../files/host';
import { folded, folderOf, inFolder, nameOf } from '../files/paths';
import { bytesOf } from '../files/text';
import { clean } from '../model/names';
import { isEffectIn } from '../references/effect-references';
import type { FileSet } from '../references/file-set';
import { copyOf } from './copy';
import { type Naming, chosenName, freeName } from './names';
import { EFFECT_PRESETS, type PresetName, presetEffect } from './presets';
import type { NewFilePlan } from './request';
import { paintSprite } from './sprites';

const IDENTIFIER_PATH = ['particle_effect', 'description', 'identifier'];
const ENDING = '.particle.json';

export interface EffectSurroundings {
  files: FileSet;
  codecs: Codecs;
  /** Gives identifiers their namespace. */
  packId: string;
}

export function newEffect(
  presetName: PresetName,
  folder: string,
  typed: string | undefined,
  { files, codecs, packId }: EffectSurroundings,
): NewFilePlan {
  const preset = EFFECT_PRESETS[presetName];
  const name = chosenName(typed, presetName, effectNaming(folder, ENDING, files), files);
  const texture = freeName(clean(name), (tried) => namesakes(folder, `${tried}.png`, files).length > 0);
  const effect = presetEffect(preset, freeIdentifier(clean(packId), name, files), texture);
  const text = printValue(effect, { json: true, indent: '  ', newline: '\n' }, '');
  return {
    name,
    files: [
      { path: inFolder(folder, name + ENDING), bytes: bytesOf(`${text}\n`) },
      { path: inFolder(folder, `${texture}.png`), bytes: codecs.encodeSmallestPng(paintSprite(preset.sprite)) },
    ],
  };
}

/** It shares the original's texture. */
export function duplicateEffect(
  original: string,
  typed: string | undefined,
  { files, packId }: EffectSurroundings,
): NewFilePlan {
  const [, stem = '', ending = ''] = /^(.*?)((?:\.particle)?\.json)$/is.exec(nameOf(original)) ?? [];
  const folder = folderOf(original);
  const name = chosenName(typed, stem, effectNaming(folder, ending, files), files);
  const old = identifierOf(original, files);
  const value = freeIdentifier(/^[^:]+(?=:)/.exec(old ?? '')?.[0] ?? clean(packId), name, files);
  const bytes = copyOf(original, old === undefined ? [] : [{ action: 'set', path: IDENTIFIER_PATH, value }], files);
  return { name, files: [{ path: inFolder(folder, name + ending), bytes }] };
}

/** A key finds its effect by name, so a second of that name would take over, or never be found. */
function effectNaming(folder: string, ending: string, files: FileSet): Naming {
  function rival(name: string): string | undefined {
    const others = [ENDING, '.json'].flatMap((end) => namesakes(folder, name + end, files));
    const effect = others.find((path) => isEffectIn(path, files));
    return effect && `${effect} has that name already, and a model would find only one of them.`;
  }
  return { folder, ending, rival };
}

/** The files of this name that a model would look at along with one in this folder. */
function namesakes(folder: string, name: string, files: FileSet): string[] {
  const other = folded(nameOf(folder)) === 'particles' ? folderOf(folder) : inFolder(folder, 'particles');
  return [folder, other].flatMap((place) => files.find(inFolder(place, name)) ?? []);
}

const identifierOf = (effect: string, files: FileSet): string | undefined =>
  stringOf(nodeAt(parseSjson(files.text(effect)).root, IDENTIFIER_PATH));

/** An event finds an effect's file by the identifier's last part, so it is the namespace that gives way. */
function freeIdentifier(namespace: string, name: string, files: FileSet): string {
  const taken = new Set(files.paths.filter((path) => isEffectIn(path, files)).map((path) => identifierOf(path, files)));
  const within = (tried: string): string => `${tried}:${clean(name)}`;
  return within(freeName(namespace || 'effects', (tried) => taken.has(within(tried))));
}
