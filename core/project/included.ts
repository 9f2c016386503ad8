// What the `include` setting takes besides models, and what can be wrong with it.
import { configPaths } from '../bake/server-files';
import { groupBy } from '../base/group';
import { nearestTo } from '../data/types/suggest';
import { folded, isModelPath, nameOf, withFolders, withoutExtension } from '../files/paths';
import { BOW_STATES, isBowStateName, modelConfigPath, modelIdOf } from '../model/names';
import { type Problem, problem } from '../problems/problem';
import { listed, quote } from '../problems/wording';
import type { ServerText } from '../server-folder/reading';
import { scriptsListedIn } from '../server-folder/stock';
import { entryKey, isIncluded, keysTaking } from '../settings/include';
import { SETTINGS_FILE, type Settings } from '../settings/settings';
import type { PackedModel } from './packed-model';

type Including = Pick<Settings, 'include'>;

export const includedAmong = <Model extends { file: string }>(models: readonly Model[], settings: Including): Model[] =>
  models.filter(({ file }) => isIncluded(file, settings));

/** Tells whether a model or a companion ships: it is included, or one of the included `models` uses it. */
export function shipsWith(models: readonly PackedModel[], settings: Including): (path: string) => boolean {
  if (settings.include.length === 0) return () => true;
  const used = new Set(models.flatMap(({ file, lookedFor }) => [...lookedFor, ...configPaths(file)]).map(folded));
  return (path) => isIncluded(path, settings) || (!isModelPath(path) && used.has(folded(path)));
}

/**
 * Tells whether a problem counts in a build of the included `models`. Those of work in progress do not.
 * `others` are the further files and folders that the build reads.
 */
export function countsFor(
  models: readonly PackedModel[],
  ymls: readonly ServerText[],
  others: readonly string[],
  settings: Including,
): (found: Problem) => boolean {
  if (settings.include.length === 0) return () => true;
  const ships = shipsWith(models, settings);
  const mentions = ymls.filter(({ file }) => ships(file)).flatMap(scriptsListedIn);
  const scripts = new Set(mentions.map(({ name }) => name));
  const read = [...others, ...settings.include, ...models.flatMap(({ lookedFor }) => lookedFor)];
  // A folder that cannot be entered keeps back whatever lies in it.
  const onTheWay = new Set(read.map(entryKey).flatMap(keysTaking));
  return ({ file, onServer }) => onServer || ships(file) || scripts.has(nameOf(file)) || onTheWay.has(folded(file));
}

export function unmatchedEntries(models: readonly string[], { include }: Including): string[] {
  const matched = new Set(models.flatMap(keysTaking));
  return include.filter((entry) => !matched.has(entryKey(entry)));
}

export function includeProblems(paths: readonly string[], settings: Including): Problem[] {
  if (settings.include.length === 0) return [];
  const models = paths.filter(isModelPath);
  const idle = unmatchedEntries(models, settings);
  return [...idle.map((entry) => unmatched(entry, models)), ...splitBows(models, paths, settings)];
}

function unmatched(entry: string, models: string[]): Problem {
  return problem('include-mismatch', SETTINGS_FILE, {
    fault: 'no-model',
    message: `The entry ${quote(entry)} of include is neither a model nor a folder with models, so it adds nothing.`,
    fix: adviceFor(entry, models),
    places: [{ path: 'include', detail: entry }],
  });
}

function adviceFor(entry: string, models: string[]): string {
  if (/[*?]/.test(entry)) return 'Wildcards are not read. Name the folder, which takes every model below it.';
  const known = [...new Set(models.flatMap(withFolders))];
  const endsAlike = (path: string): boolean => folded(`/${path}`).endsWith(folded(`/${entry}`));
  const meant = known.find((path) => endsAlike(path) || endsAlike(withoutExtension(path))) ?? nearestTo(entry, known);
  return meant ? `Did you mean ${quote(meant)}?` : 'Write a path from the project’s folder, or remove the entry.';
}

function splitBows(models: string[], paths: readonly string[], settings: Including): Problem[] {
  const present = new Set(paths.map(folded));
  const states = models.filter(
    (file) => isBowStateName(modelIdOf(file)) && present.has(folded(`${withoutExtension(file)}.json`)),
  );
  return [...groupBy(states, (file) => modelIdOf(modelConfigPath(file)))].flatMap(([bow, files]) => {
    const taken = files.filter((file) => isIncluded(file, settings));
    const takenIds = new Set(taken.map(modelIdOf));
    const lacking = files.filter((file) => !takenIds.has(modelIdOf(file)));
    const isBow = BOW_STATES.every((state) => files.some((file) => modelIdOf(file) === `${bow}_${state}`));
    if (!isBow || taken.length === 0 || lacking.length === 0) return [];
    return problem('include-mismatch', taken[0]!, {
      fault: 'bow-split',
      message: `The bow ${quote(bow)} ships without ${listed(lacking)}, so players do not see it being drawn as it should be.`,
      fix: 'Include all of its states, or none.',
      places: lacking.map((path) => ({ path })),
    });
  });
}
