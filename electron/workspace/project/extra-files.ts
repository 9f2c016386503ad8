import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { FoundFile, ProjectFiles } from '#core/files/host';
import { folded } from '#core/files/paths';
import { FileRefused } from '#core/files/refusal';
import type { PackContents } from '#core/pack/contents';
import { type PackedModel, shippedModels } from '#core/pack/packed-model';
import { isCompanionPath, modelsFolderOf } from '#core/pack/server-folder';
import { pngSize } from '#core/png/size';
import { installedPath } from '../installation';
import type { Survey } from './survey';

const ICON = 'pack.png';

/** What a build takes from the project that no model's conversion reads. */
export function extraFiles(survey: Survey, models: PackedModel[]): Pick<PackContents, 'icon' | 'looseCompanions'> {
  const own = readIfPossible(survey.files, ICON)?.bytes;
  return {
    icon: own && pngSize(own) ? own : readFileSync(installedPath('resources/icons/pack.png')),
    looseCompanions: survey.settings.bake ? looseCompanions(survey, models) : [],
  };
}

function looseCompanions({ files, modelFiles, otherFiles, settings }: Survey, models: PackedModel[]): FoundFile[] {
  const folder = modelsFolderOf(modelFiles);
  const claimed = new Set([ICON, ...shippedModels(models).flatMap(({ lookedFor }) => lookedFor.map(folded))]);
  const mergedFolders = settings.merge.map((name) => folded(posix.normalize(`${name.replaceAll('\\', '/')}/`)));
  return otherFiles
    .filter((path) => path.startsWith(folder) && isCompanionPath(path) && !claimed.has(folded(path)))
    .filter((path) => !mergedFolders.some((merged) => folded(path).startsWith(merged)))
    .flatMap((path) => readIfPossible(files, path) ?? []);
}

function readIfPossible(files: ProjectFiles, path: string): FoundFile | undefined {
  try {
    return files.read(path);
  } catch (error) {
    if (error instanceof FileRefused) return undefined;
    throw error;
  }
}
