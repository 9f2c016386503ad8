import { folded, folderOf, isModelPath, nameOf } from '../files/paths';
import { type Problem, problem } from '../problems/problem';
import { releaseOf } from '../releases/releases';
import { hasOwnRow } from '../releases/versions';
import { isCompanionPath } from '../server/models-folder';
import type { Release } from '../server/release';
import { SETTINGS_FILE, type Settings } from '../settings/settings';
import { includeProblems } from './included';

/** What is wrong with a project as a whole, judged by its paths. `name` is its folder's. */
export function projectProblems(name: string, paths: readonly string[], settings: Settings): Problem[] {
  const release = releaseOf(settings);
  const version = settings.server.release;
  return [
    ...(version && !hasOwnRow(version) ? [unknownRelease(version, release)] : []),
    ...paths
      .filter((path) => isStray(`${name}/${path}`) && path !== SETTINGS_FILE && !release.passesOver(nameOf(path)))
      .map(stray),
    ...(settings.server.pack === 'own' ? ownPackFaults(release) : []),
    ...includeProblems(paths, settings),
  ];
}

export function noModels({ include }: Settings): Problem {
  return problem('project-empty', '.', {
    message: `No readable .bbmodel or .fmmodel files were found${include.length > 0 ? ' among those that include lists' : ''}, so the pack holds no models.`,
    fix: 'Name the folder that holds the models.',
  });
}

function unknownRelease(version: string, { row }: Release): Problem {
  return problem('server-release-unknown', SETTINGS_FILE, {
    message: `Diptych has no rules for FreeMinecraftModels ${version} itself. Those of ${row} stand in, so the server may differ in details.`,
    fix: 'Nothing, unless the server behaves otherwise than the views do.',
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
