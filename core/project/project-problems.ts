import { compareText } from '../base/compare-text';
import { folded, folderOf, isModelPath, nameOf } from '../files/paths';
import { modelIdOf } from '../model/names';
import { type Problem, problem } from '../problems/problem';
import { listed, quote } from '../problems/wording';
import { releaseOf } from '../releases/releases';
import { isCompanionPath } from '../server/models-folder';
import type { Release } from '../server/release';
import { SETTINGS_FILE, type Settings } from '../settings/settings';

/** What is wrong with a project as a whole, judged by its paths. `name` is its folder's. */
export function projectProblems(name: string, paths: readonly string[], settings: Settings): Problem[] {
  return [
    ...idClashes(paths.filter(isModelPath).sort(compareText)),
    ...paths.filter((path) => isStray(`${name}/${path}`) && path !== SETTINGS_FILE).map(stray),
    ...(settings.server.pack === 'own' ? ownPackFaults(releaseOf(settings)) : []),
  ];
}

export function noModels(): Problem {
  return problem('project-empty', '.', {
    message: 'No readable .bbmodel or .fmmodel files were found, so the pack holds no models.',
    fix: 'Name the folder that holds the models.',
  });
}

function idClashes(modelFiles: string[]): Problem[] {
  const filesById = new Map<string, string[]>();
  for (const file of modelFiles) {
    const id = modelIdOf(file);
    if (!filesById.get(id)?.push(file)) filesById.set(id, [file]);
  }
  return [...filesById].flatMap(([id, files]) => {
    const winner = files.at(-1)!;
    return files.slice(0, -1).map((file) =>
      problem('model-id-clash', file, {
        message: `${listed([file, winner])} both have the id ${quote(id)}, so players see only one of them. The pack holds ${winner}.`,
        fix: 'Rename one of the files. An id is the name in lower case, with _ for all but a to z, digits, . and -. Folders add nothing.',
        places: [{ path: winner }],
      }),
    );
  });
}

function isStray(path: string): boolean {
  const amongModels = folded(folderOf(path)).split('/').includes('models');
  return amongModels && !isModelPath(path) && !isCompanionPath(path);
}

function stray(file: string): Problem {
  return problem('file-stray', file, {
    message: `${nameOf(file)} is neither a model nor a companion. Players see nothing of it, but the server warns at every start.`,
    fix: 'Move it out of the models folder.',
    serverLog: `File ${nameOf(file)} should not be in the models folder!`,
  });
}

function ownPackFaults(release: Release): Problem[] {
  const does = [
    ...(release.ownPackHas('signs-inverted') === 'no' ? [] : ['inverts X and Y rotation and X position']),
    ...(release.ownPackHas('hold-dropped') === 'no' ? [] : ['drops the key that ends a hold, so bones drift']),
  ];
  if (does.length === 0) return [];
  return [
    problem('server-pack-differs', SETTINGS_FILE, {
      fault: 'bedrock-motion',
      message: `The server’s own pack gets every animated model wrong on Bedrock: it ${does.join(', and ')}.`,
      fix: 'Serve Diptych’s pack in its place, and set server.pack to "diptych".',
      editions: ['bedrock'],
      baking: undefined,
    }),
  ];
}
