// What a package takes away from the buyers of an earlier one. An import overwrites files, and removes none.
import { configPaths } from '../bake/server-files';
import { groupBy } from '../base/group';
import { folded, isModelPath, nameOf, withoutExtension } from '../files/paths';
import { type Place, type Problem, problem } from '../problems/problem';
import { listed, naming, quote } from '../problems/wording';
import { SETTINGS_FILE } from '../settings/settings';
import type { EarlierPackage } from './earlier';
import { IN_PACKAGE } from './layout';
import type { ManifestModel } from './manifest';
import type { PackagedModel } from './model-files';

export interface Breaks {
  problems: Problem[];
  /** What a buyer must delete before the import, by path from the plugin's folder. */
  toDelete: string[];
}

export type NewModel = Omit<PackagedModel, 'files'>;

/** `paths` are those of the new zip, and `folder` is that of its models. */
export function breaksSince(earlier: EarlierPackage, models: NewModel[], paths: string[], folder: string): Breaks {
  const written = new Set(paths);
  const stale = earlier.paths.filter((path) => !written.has(path));
  const unclaimed = groupBy(stale, folded);
  /** Each stale file is named once, by the first problem that it belongs to. */
  const claim = (wanted: string[]): string[] =>
    wanted.flatMap((path) => {
      const found = unclaimed.get(folded(path)) ?? [];
      unclaimed.delete(folded(path));
      return found;
    });
  const filesOf = ({ path }: ManifestModel): string[] =>
    claim([path, `${withoutExtension(path)}.json`, ...configPaths(path)]);

  const byId = new Map(models.map((model) => [model.listed.id, model]));
  const oldFolder = formerFolder(earlier, folder);
  const problems = oldFolder
    ? [folderMoved(oldFolder, folder, claim(stale.filter((path) => path.startsWith(oldFolder))))]
    : [];
  for (const old of earlier.models) {
    const now = byId.get(old.id);
    if (!now) problems.push(modelGone(old, filesOf(old)));
    else problems.push(...namesGone(old, now));
    if (now && !oldFolder && !written.has(old.path)) problems.push(modelMoved(now.listed, old, filesOf(old)));
  }
  for (const { listed: model, searched } of models) {
    const found = claim(searched);
    if (found.length > 0) problems.push(leftover(model.source, `${quote(model.id)} would still find`, found));
  }
  const scripts = new Set(paths.filter(isScript).map(nameOf));
  const twins = claim(stale.filter((path) => isScript(path) && scripts.has(nameOf(path))));
  if (twins.length > 0) problems.push(leftover(SETTINGS_FILE, 'a model could still run', twins));
  return { problems, toDelete: stale.filter((path) => !unclaimed.has(folded(path))).sort() };
}

const isScript = (path: string): boolean => path.startsWith(IN_PACKAGE.scripts);

/** The one folder that held all of the earlier models, if it is not the new one. */
function formerFolder({ paths }: EarlierPackage, folder: string): string | undefined {
  const [only, ...others] = new Set(paths.filter(isModelPath).map((path) => /^models\/[^/]+\//.exec(path)?.[0]));
  return others.length === 0 && only !== folder ? only : undefined;
}

const filePlaces = (paths: string[]): Place[] => paths.map((path) => ({ path, detail: 'buyers must delete it' }));

const deleting = (what: string): string =>
  `Tell buyers to delete ${what} from plugins/FreeMinecraftModels before they import this version`;

function folderMoved(from: string, to: string, files: string[]): Problem {
  return problem('package-breaks', SETTINGS_FILE, {
    fault: 'moved',
    message: `The models were in ${from} and are now in ${to}, so buyers would have each one twice. Of two files with one id, a server loads only one, or neither.`,
    fix: `${deleting(from)}, or set packId to ${quote(nameOf(from.slice(0, -1)))}.`,
    places: filePlaces(files),
  });
}

function modelGone({ id, source, path }: ManifestModel, files: string[]): Problem {
  return problem('package-breaks', source, {
    fault: 'model',
    message: `The model ${quote(id)} has gone. A new server lacks it, and one that had it keeps the old ${path}.`,
    fix: `${deleting(listed(files.length > 0 ? files : [path]))}, and to change whatever names it. Or bring it back.`,
    places: filePlaces(files),
  });
}

function modelMoved({ id, source, path }: ManifestModel, old: ManifestModel, files: string[]): Problem {
  return problem('package-breaks', source, {
    fault: 'moved',
    message: `The model ${quote(id)} was ${old.path} and is now ${path}, so buyers would have both. Of two files with one id, a server loads only one, or neither.`,
    fix: `${deleting(listed(files.length > 0 ? files : [old.path]))}.`,
    places: filePlaces(files),
  });
}

function leftover(file: string, use: string, files: string[]): Problem {
  return problem('package-breaks', file, {
    fault: 'leftover',
    message: `The package no longer holds ${listed(files)}, which ${use} on a buyer’s server.`,
    fix: `${deleting(listed(files))}.`,
    places: filePlaces(files),
  });
}

const NAMED = [
  { list: 'animations', fault: 'animation', placeOf: (animation: string): Place => ({ animation }) },
  { list: 'bones', fault: 'bone', placeOf: (bone: string): Place => ({ bone }) },
  { list: 'locators', fault: 'locator', placeOf: (detail: string): Place => ({ detail }) },
] as const;

function namesGone(old: ManifestModel, { listed: { id, source }, names }: NewModel): Problem[] {
  return NAMED.flatMap(({ list, fault, placeOf }) => {
    const kept = new Set(names[list]);
    const gone = old[list].filter((name) => !kept.has(name));
    if (gone.length === 0) return [];
    const them = gone.length === 1 ? 'it' : 'them';
    return problem('package-breaks', source, {
      fault,
      message: `The model ${quote(id)} no longer has the ${naming(fault, gone)}, so a buyer’s bosses, scripts or plugins that name ${them} stop working.`,
      fix: `Bring ${them} back, or tell buyers what to use instead.`,
      places: gone.map(placeOf),
    });
  });
}
