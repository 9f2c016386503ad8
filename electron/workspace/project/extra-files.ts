import { readFileSync } from 'node:fs';
import { posix, relative } from 'node:path';
import type { FoundFile } from '#core/files/host';
import { folded } from '#core/files/paths';
import type { PackContents } from '#core/pack/contents';
import { type PackedModel, shippedModels } from '#core/pack/packed-model';
import { isCompanionPath, modelsFolderOf } from '#core/pack/server-folder';
import { sourcesAmong } from '#core/pack/sources';
import { readCompanion } from '#core/particles/import/search';
import { nodeCodecs } from '../codecs';
import { installedPath } from '../installation';
import { mergedPathOf } from './merge-sources';
import type { Survey } from './survey';

export const ICON = 'pack.png';

/** What a build takes from the project that no model's conversion reads. */
export function extraFiles(
  survey: Survey,
  models: PackedModel[],
): Pick<PackContents, 'icon' | 'looseCompanions' | 'sources'> {
  const found: FoundFile[] = [];
  const refused: string[] = [];
  for (const path of [ICON, ...(survey.settings.bake ? looseCompanions(survey, models) : [])]) {
    const file = readCompanion(path, survey.files);
    if (file && 'bytes' in file) found.push(file);
    else if (file) refused.push(path);
  }
  const sources = sourcesAmong(found, refused, nodeCodecs);
  const icon = found.find(({ path }) => folded(path) === ICON);
  return {
    icon:
      icon && sources.readable.includes(icon.path)
        ? icon.bytes
        : readFileSync(installedPath('resources/icons/pack.png')),
    looseCompanions: found.filter((file) => file !== icon),
    sources,
  };
}

function looseCompanions({ source, modelFiles, otherFiles, everMerged }: Survey, models: PackedModel[]): string[] {
  const { root } = source.bounds;
  const folder = modelsFolderOf(modelFiles);
  const claimed = new Set([ICON, ...shippedModels(models).flatMap(({ lookedFor }) => lookedFor.map(folded))]);
  const mergedFolders = everMerged
    .flatMap((name) => [name, relative(root, mergedPathOf(root, name))])
    .map((name) => folded(posix.normalize(`${name.replaceAll('\\', '/')}/`)));
  return otherFiles
    .filter((path) => path.startsWith(folder) && isCompanionPath(path) && !claimed.has(folded(path)))
    .filter((path) => !mergedFolders.some((merged) => folded(path).startsWith(merged)));
}
