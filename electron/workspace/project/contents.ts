// What a build takes from a project, and so which changes call for another.
import { isDeepStrictEqual } from 'node:util';
import { type Sources, joinedSources } from '#core/convert/sources';
import { folded, inFolder, isModelPath } from '#core/files/paths';
import type { Problem } from '#core/problems/problem';
import type { PackContents } from '#core/project/contents';
import { countsFor, includedAmong } from '#core/project/included';
import { type PackedModel, shippedModels } from '#core/project/packed-model';
import { noModels } from '#core/project/project-problems';
import { isCompanionPath } from '#core/server/models-folder';
import { isIncluded, plainEntries } from '#core/settings/include';
import { unmuted } from '#core/settings/mute';
import { mutedAbsences } from '#core/settings/mute-notices';
import { SETTINGS_FILE } from '#core/settings/settings';
import { ICON, extraFiles } from './extra-files';
import type { InputChange, ProjectInputs } from './inputs';
import { isScriptPath } from './scripts';
import type { ProjectSnapshot } from './snapshot';

/** `problems` are those that no single model's conversion found. */
export function packContents(
  inputs: ProjectInputs,
  converted: PackedModel[],
  problems: Problem[],
  withLooseCompanions?: boolean,
): PackContents {
  const { name, settings, modelFiles, leftOut, data } = inputs.snapshot;
  const all = includedAmong(converted, settings);
  const excluded = converted.filter(({ file }) => !isIncluded(file, settings));
  const models = all.filter(({ file, summary }) => !summary || !leftOut.has(file));
  const extras = extraFiles(inputs.snapshot, models, withLooseCompanions);
  // A broken model or link speaks for itself, unless it is muted.
  const isEmpty =
    all.every(({ summary }) => !summary) &&
    unmuted([...closedPlaces(inputs), ...models.flatMap((model) => model.problems)], settings.mute).length === 0;
  const problemsIn = (some: PackedModel[]): Problem[] =>
    unmuted(
      some.flatMap((model) => inputs.snapshot.withOffers(model.problems)),
      settings.mute,
    );
  const counts = countsFor(all, data.ymls, [SETTINGS_FILE, ICON, ...plainEntries(settings.merge)], settings);
  return {
    name,
    settings,
    server: inputs.snapshot.server?.versions,
    models,
    merged: inputs.merges.packs,
    ...extras,
    sources: joinedSources([extras.sources, ...sourcesOf(inputs, models)]),
    problems: [
      ...problems.filter(counts),
      ...unmuted(isEmpty ? [noModels(settings)] : [], settings.mute),
      ...problemsIn(all),
    ],
    excluded: {
      files: modelFiles.filter((file) => !isIncluded(file, settings)),
      models: excluded,
      problems: [...problems.filter((found) => !counts(found)), ...problemsIn(excluded)],
    },
  };
}

/** Tells of whatever is missing from the pack for a reason that is muted. */
export function absenceProblems(inputs: ProjectInputs, models: PackedModel[]): Problem[] {
  const absences = [
    ...models.flatMap(({ file, summary, problems }) => (summary ? [] : { name: file, problems })),
    ...closedPlaces(inputs).map((found) => ({ name: found.file, problems: [found] })),
    ...inputs.merges.packs.filter(({ zip }) => !zip),
  ];
  return mutedAbsences(absences, inputs.snapshot.settings.mute);
}

/** Whether a build or a check could come out otherwise for this change. One to a log or a note cannot. */
export function bearsOnBuild(
  { paths, before, mergesDiffer, serverDiffers }: InputChange,
  now: ProjectSnapshot,
  models: PackedModel[],
  followsCompanions = now.settings.bake,
): boolean {
  if (mergesDiffer || serverDiffers || !isDeepStrictEqual(before.problems, now.problems)) return true;
  if (paths.some((path) => isModelPath(path) || (followsCompanions && isCompanionPath(path)))) return true;
  if (paths.some(isScriptPath) || !isDeepStrictEqual(before.data.ymls, now.data.ymls)) return true;
  const changed = new Set(paths.map(folded));
  return [SETTINGS_FILE, ICON, ...models.flatMap(({ lookedFor }) => lookedFor)].some((path) =>
    changed.has(folded(path)),
  );
}

/** The links and folders that the scan could not enter. */
const closedPlaces = ({ scans }: ProjectInputs): Problem[] =>
  scans[0].problems.filter(({ severity }) => severity === 'error');

function sourcesOf(inputs: ProjectInputs, models: PackedModel[]): Partial<Sources>[] {
  return [
    { [inputs.snapshot.sound ? 'readable' : 'unreadable']: [SETTINGS_FILE] },
    ...shippedModels(models).flatMap(({ file, companions = {} }) => [{ readable: [file] }, companions]),
    { unreadable: [...models.filter(({ summary }) => !summary), ...closedPlaces(inputs)].map(({ file }) => file) },
    ...inputs.merges.packs.map(({ name, zip, unreadable = [] }) =>
      zip ? { readable: [name], unreadable: unreadable.map((path) => inFolder(name, path)) } : { unreadable: [name] },
    ),
  ];
}
