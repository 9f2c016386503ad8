// One baked model and the companions that the server will use, each where the server's search will find it.
import { configPaths } from '../bake/server-files';
import type { Host, ProjectFiles } from '../files/host';
import { folded, folderOf, inFolder, isModelPath, nameOf, withoutExtension } from '../files/paths';
import { FileRefused } from '../files/refusal';
import { type Compression, contentOf } from '../files/zip/entry';
import { zipEntries } from '../files/zip/read';
import type { Model } from '../model/model';
import { readModel } from '../model/read';
import type { PackedModel } from '../project/packed-model';
import { importEffects } from '../server/effects/import';
import { readCompanion } from '../server/effects/search';
import type { PackageFile } from './layout';
import { type ManifestModel, type ModelNames, namesIn } from './manifest';

export interface PackagedModel {
  listed: ManifestModel;
  /** With the bones and locators that baking adds. */
  names: ModelNames;
  files: PackageFile[];
  /** Every path in the zip at which the server looks for a companion of it. */
  searched: string[];
}

/** `placeOf` gives a project path's place in the zip, or nothing for one outside the models folder. */
export function packageModel(
  { id, file, serverFiles, summary }: PackedModel,
  placeOf: (path: string) => string | undefined,
  { files: sources, codecs }: Host,
  compression: Compression,
): PackagedModel {
  const baked = new Map([...zipEntries(serverFiles)].map((entry) => [entry.path, contentOf(entry, compression)]));
  const bakedPath = [...baked.keys()].find(isModelPath)!;
  const bytes = baked.get(bakedPath)!;
  const { model } = readModel(bakedPath, bytes, codecs);
  const path = placeOf(bakedPath)!;
  const files: PackageFile[] = [{ path, source: file, bytes }];

  const search = searchAmong(baked);
  const add = (asked: string, place = placeOf(asked)!, source = search.sourceOf(asked)): void => {
    const found = search.read(asked);
    if (found) files.push({ path: place, source, bytes: found.bytes });
  };
  const sourceConfigs = configPaths(file);
  for (const [index, config] of configPaths(bakedPath).entries())
    add(config, undefined, readPathOf(sourceConfigs[index]!, sources));
  const display = `${withoutExtension(bakedPath)}.json`;
  search.read(display);
  if (summary!.hasDisplayModel) add(display, undefined, readPathOf(`${withoutExtension(file)}.json`, sources));
  for (const { file: effect, texture } of importEffects(model, { files: search, codecs }).effects) {
    const place = placeOf(withoutDots(effect)) ?? inFolder(folderOf(path), nameOf(effect));
    add(effect, place);
    if (texture)
      add(texture.path, placeOf(withoutDots(texture.path)) ?? inFolder(folderOf(place), nameOf(texture.path)));
  }

  const names = namesIn(model);
  return {
    listed: { id, path, source: file, ...authoredAmong(names, sourceModel(file, sources, codecs) ?? model) },
    names,
    files,
    searched: search.asked.flatMap((asked) => placeOf(withoutDots(asked)) ?? []),
  };
}

interface Search extends ProjectFiles {
  asked: string[];
  sourceOf(path: string): string;
}

/** Finds a file in any letter case, and gives it the spelling that was asked for, since a server on Linux needs that. */
function searchAmong(files: Map<string, Uint8Array>): Search {
  const spellings = new Map([...files.keys()].map((path) => [folded(path), path]));
  const sourceOf = (path: string): string =>
    files.has(path) ? path : (spellings.get(folded(withoutDots(path))) ?? path);
  const asked: string[] = [];
  function read(path: string): ReturnType<Search['read']> {
    asked.push(path);
    const bytes = files.get(sourceOf(path));
    return bytes && { path, bytes };
  }
  return { asked, sourceOf, read };
}

/** An effect may name its texture by a path that climbs. */
function withoutDots(path: string): string {
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop();
    else if (name !== '.' && name !== '') names.push(name);
  }
  return names.join('/');
}

function readPathOf(path: string, sources: ProjectFiles): string {
  const found = readCompanion(path, sources);
  return found && 'bytes' in found ? found.path : path;
}

function sourceModel(file: string, sources: ProjectFiles, codecs: Host['codecs']): Model | undefined {
  try {
    const found = sources.read(file);
    return found && readModel(file, found.bytes, codecs).model;
  } catch (error) {
    // It is being saved again, and its conversion is of the version before.
    if (error instanceof FileRefused) return undefined;
    throw error;
  }
}

/** What baking adds comes and goes from one version to the next, and is no promise to buyers. */
function authoredAmong({ animations, bones, locators }: ModelNames, source: Model): ModelNames {
  const authored = namesIn(source);
  const among = (names: string[], own: Set<string>): string[] => names.filter((name) => own.has(name));
  return {
    animations,
    bones: among(bones, new Set(authored.bones)),
    locators: among(locators, new Set(authored.locators)),
  };
}
