import { isTypePath } from '../data/types/type-file';
import { folded } from '../files/paths';
import { isEffectIn } from '../references/effect-references';
import { SETTINGS_FILE } from '../settings/settings';
import { type DataSurroundings, duplicateDataFile, newDataFile } from './data-files';
import { type EffectSurroundings, duplicateEffect, newEffect } from './effects';
import { chosenFolder } from './names';
import { type NewFilePlan, NewFileRefused, type NewFileRequest } from './request';

/** Throws `NewFileRefused`. */
export function planNewFile(request: NewFileRequest, project: EffectSurroundings & DataSurroundings): NewFilePlan {
  const { files, registry } = project;
  const { name } = request;
  if (request.kind === 'effect') return newEffect(request.preset, chosenFolder(request.folder, files), name, project);
  if (request.kind === 'data')
    return newDataFile(request.extension, chosenFolder(request.folder, files), name, project);

  const original = files.find(request.original);
  if (original === undefined) throw new NewFileRefused(`${request.original} is not in the project.`);
  const isData = registry.formatOf(original)?.exported && !isTypePath(original) && folded(original) !== SETTINGS_FILE;
  if (isData) return duplicateDataFile(original, name, project);
  if (isEffectIn(original, files)) return duplicateEffect(original, name, project);
  throw new NewFileRefused(`${original} is neither an effect nor a data file.`);
}
