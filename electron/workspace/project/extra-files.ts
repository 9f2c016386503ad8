import { readFileSync } from 'node:fs';
import { posix, relative } from 'node:path';
import { sourcesAmong } from '#core/convert/sources';
import type { FoundFile } from '#core/files/host';
import { fileWithoutPaths, pngWithoutPaths } from '#core/files/machine-paths';
import { extensionOf, folded } from '#core/files/paths';
import { isEffectFile } from '#core/files/recognise-effect';
import { textOf } from '#core/files/text';
import type { PackContents } from '#core/project/contents';
import { shipsWith } from '#core/project/included';
import { type PackedModel, shippedModels } from '#core/project/packed-model';
import { readCompanion } from '#core/server/effects/search';
import { isCompanionPath, modelsFolderOf } from '#core/server/models-folder';
import { nodeCodecs } from '../codecs';
import { installedPath } from '../installation';
import { mergedPathOf } from './merge-sources';
import type { ProjectSnapshot } from './snapshot';

export const ICON = 'pack.png';

/** What a build takes from the project that no model's conversion reads. */
export function extraFiles(
  snapshot: ProjectSnapshot,
  models: PackedModel[],
  withLooseCompanions = snapshot.settings.bake,
): Pick<PackContents, 'icon' | 'looseCompanions' | 'sources'> {
  const found: FoundFile[] = [];
  const refused: string[] = [];
  for (const path of [ICON, ...(withLooseCompanions ? looseCompanions(snapshot, models) : [])]) {
    const file = readCompanion(path, snapshot.files);
    if (file && 'bytes' in file) found.push(file);
    else if (file) refused.push(path);
  }
  const sources = sourcesAmong(found, refused, nodeCodecs);
  const icon = found.find(({ path }) => folded(path) === ICON);
  return {
    icon:
      icon && sources.readable.includes(icon.path)
        ? pngWithoutPaths(icon.bytes)
        : readFileSync(installedPath('resources/icons/pack.png')),
    looseCompanions: found
      .filter((file) => file !== icon)
      .map((file) => (snapshot.settings.bake ? asBaked(file) : file)),
    sources,
  };
}

/** Other JSON may be another plugin's, where a path could matter. */
function asBaked(file: FoundFile): FoundFile {
  const isOthers = extensionOf(file.path) === 'json' && !isEffectFile(file.path, () => textOf(file.bytes));
  return isOthers ? file : { ...file, bytes: fileWithoutPaths(file, nodeCodecs) };
}

function looseCompanions(
  { source, settings, otherFiles, everMerged }: ProjectSnapshot,
  models: PackedModel[],
): string[] {
  const { root } = source.bounds;
  const folder = modelsFolderOf(models.map(({ file }) => file));
  const ships = shipsWith(models, settings);
  const claimed = new Set([ICON, ...shippedModels(models).flatMap(({ lookedFor }) => lookedFor.map(folded))]);
  const mergedFolders = everMerged
    .flatMap((name) => [name, relative(root, mergedPathOf(root, name))])
    .map((name) => folded(posix.normalize(`${name.replaceAll('\\', '/')}/`)));
  return otherFiles
    .filter((path) => path.startsWith(folder) && isCompanionPath(path) && ships(path) && !claimed.has(folded(path)))
    .filter((path) => !mergedFolders.some((merged) => folded(path).startsWith(merged)));
}
