// The one guard against half-finished saves: what a build could read, held against what the one before it could.
import { parseYaml } from '../data/yaml/parse';
import type { Codecs, FoundFile } from '../files/host';
import { parseJson } from '../files/json';
import { extensionOf, folded, folderOf, isModelPath } from '../files/paths';
import { textOf } from '../files/text';
import { modelIdOf } from '../model/names';

/** Models, companions, the settings and merged packs, by project path. A folder stands for all that is in it. */
export interface Sources {
  readable: string[];
  /** There, or named in the settings, and yet damaged or not to be had. A file that was deleted is in neither list. */
  unreadable: string[];
}

/** Whether a file is all there, as far as its format can tell. */
export function isWhole({ path, bytes }: FoundFile, codecs: Pick<Codecs, 'isWholePng'>): boolean {
  const extension = extensionOf(path);
  if (extension === 'png') return codecs.isWholePng(bytes);
  if (extension === 'json' || extension === 'mcmeta') return !parseJson(textOf(bytes)).fault;
  return extension === 'yml' || extension === 'yaml' ? parseYaml(textOf(bytes)).whole : true;
}

/** `refused` are the paths that could not be opened at all. */
export function sourcesAmong(found: readonly FoundFile[], refused: readonly string[], codecs: Codecs): Sources {
  const sources: Sources = { readable: [], unreadable: [...refused] };
  for (const file of found) sources[isWhole(file, codecs) ? 'readable' : 'unreadable'].push(file.path);
  return sources;
}

export function joinedSources(parts: readonly Partial<Sources>[]): Sources {
  const all = (list: keyof Sources): string[] => [...new Set(parts.flatMap((part) => part[list] ?? []))].sort();
  return { readable: all('readable'), unreadable: all('unreadable') };
}

/** What was readable and now is not. While there is any, nothing ships unless the user says so. */
export function lostSources(before: Sources, now: Sources): string[] {
  const [had, lacked, lacks] = [foldedSet(before.readable), foldedSet(before.unreadable), foldedSet(now.unreadable)];
  const [hadIds, hasIds] = [modelIds(before), modelIds(now)];
  // A model may have been moved and cut short at once.
  const costsAnId = (path: string): boolean =>
    isModelPath(path) && hadIds.has(modelIdOf(path)) && !hasIds.has(modelIdOf(path));

  const broken = now.unreadable.filter((path) => costsAnId(path) || (isAmong(had, path) && !isAmong(lacked, path)));
  const shutIn = before.readable.filter((path) => isAmong(lacks, folderOf(path)));
  return [...new Set([...broken, ...shutIn])];
}

const foldedSet = (paths: string[]): Set<string> => new Set(paths.map(folded));
const modelIds = ({ readable }: Sources): Set<string> => new Set(readable.filter(isModelPath).map(modelIdOf));

/** Itself, or a folder that it is in. */
const isAmong = (places: Set<string>, path: string): boolean =>
  path !== '' && (places.has(folded(path)) || isAmong(places, folderOf(path)));
