// What is no part of a project.
import { join } from 'node:path';
import { OUTPUT } from '#core/files/output-names';
import { inFolder, isModelPath, nameOf } from '#core/files/paths';
import { type Problem, problem } from '#core/problems/problem';
import { holdsBuild } from './build-records';
import { entriesIn } from './entries';

/** Each scan searches again, and the server's `output` holds thousands. */
const SEARCHED_WHEN_SKIPPED = 50;

/** In the project's root: where browser mode exports, unless it is told otherwise. */
export const DEFAULT_OUT = 'diptych-out';

export const isSkipped = (path: string): boolean =>
  path === DEFAULT_OUT || /^(node_modules|models_disabled|imports|output)$/i.test(nameOf(path));

/** The server loads `.fox.bbmodel`, but the `._fox.bbmodel` that macOS leaves and an editor's `.#fox.bbmodel` are no models. */
export const isHidden = (name: string): boolean => name.startsWith('.') && !/^\.[^._#].*\.(bb|fm)model$/i.test(name);

/** The nearest model in a folder that no build baked. It gives up after `mostFolders`. */
export function modelIn(top: string, mostFolders: number): string | undefined {
  const folders = [''];
  for (const folder of folders) {
    const entries = entriesIn(join(top, folder)).filter(({ name }) => name === OUTPUT.journal || !isHidden(name));
    const model = entries.find((entry) => !entry.isDirectory() && isModelPath(entry.name));
    if (model) return inFolder(folder, model.name);
    const names = entries.map(({ name }) => name);
    if (folders.length > mostFolders || holdsBuild(join(top, folder), names)) continue;
    for (const entry of entries) {
      if (entry.isDirectory() && !isSkipped(entry.name)) folders.push(inFolder(folder, entry.name));
    }
  }
  return undefined;
}

/** Tells of the models in a folder that is skipped for its name, if it has any. */
export function skippedModels(path: string, real: string): Problem[] {
  const model = nameOf(path) === 'node_modules' ? undefined : modelIn(real, SEARCHED_WHEN_SKIPPED);
  if (model === undefined) return [];
  return [
    problem('models-skipped', path, {
      message: `A folder named ${nameOf(path)} is skipped, so its models, such as ${inFolder(path, model)}, are not in the pack.`,
      fix: 'If players should see them, move them or rename the folder.',
    }),
  ];
}
