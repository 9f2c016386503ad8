// Which of a project's model files the server loads, before it reads any of them.
import { compareText } from '../base/compare-text';
import { groupBy } from '../base/group';
import type { ProjectFiles } from '../files/host';
import { nameOf } from '../files/paths';
import { modelIdOf } from '../model/names';
import { type Problem, problem } from '../problems/problem';
import { listed, quote } from '../problems/wording';
import { releaseOf } from '../releases/releases';
import { readCompanion } from '../server/effects/search';
import { isIncluded } from '../settings/include';
import type { Settings } from '../settings/settings';

export interface ModelChoice {
  /** The files that stay out of the pack, however sound they are. */
  leftOut: string[];
  problems: Problem[];
}

const RENAME =
  'Rename one of the files. An id is the name in lower case, with _ for all but a to z, digits, . and -. Folders add nothing.';

/** A model that `include` leaves out never reaches the server, so it clashes with none. */
export function chooseModelFiles(all: readonly string[], files: ProjectFiles, settings: Settings): ModelChoice {
  const modelFiles = all.filter((file) => isIncluded(file, settings));
  const release = releaseOf(settings);
  const isUnseen = (file: string): boolean => release.passesOver(nameOf(file));
  const unseen = modelFiles.filter(isUnseen);
  const groups = groupBy(modelFiles.filter((file) => !isUnseen(file)).sort(compareText), modelIdOf);
  const choices = [...groups].map(([id, group]): ModelChoice => {
    if (group.length === 1) return { leftOut: [], problems: [] };
    if (release.onIdClash === 'last-wins') return lastWins(id, group);
    if (areCopies(group, files)) return { leftOut: group.slice(1), problems: [] };
    // A baked models folder holds one file for each id.
    return settings.bake ? lastWins(id, group) : noneLoads(id, group);
  });
  return {
    leftOut: [...unseen, ...choices.flatMap(({ leftOut }) => leftOut)],
    problems: [...unseen.map(hiddenModel), ...choices.flatMap(({ problems }) => problems)],
  };
}

function areCopies(group: string[], files: ProjectFiles): boolean {
  const bytesIn = (file: string): Uint8Array | undefined => {
    const found = readCompanion(file, files);
    return found && 'bytes' in found ? found.bytes : undefined;
  };
  const first = bytesIn(group[0]!);
  const isCopy = (bytes?: Uint8Array): boolean =>
    first !== undefined && bytes?.length === first.length && bytes.every((byte, at) => byte === first[at]);
  return group.slice(1).every((file) => isCopy(bytesIn(file)));
}

/** None is left out here: the last that can be read takes the id. */
function lastWins(id: string, group: string[]): ModelChoice {
  const winner = group.at(-1)!;
  const problems = group.slice(0, -1).map((file) =>
    problem('model-id-clash', file, {
      message: `${listed([file, winner])} both have the id ${quote(id)}, so players see only one of them. The pack holds ${winner}.`,
      fix: RENAME,
      places: [{ path: winner }],
    }),
  );
  return { leftOut: [], problems };
}

function noneLoads(id: string, group: string[]): ModelChoice {
  const problems = group.map((file) => {
    const other = group[file === group[0] ? 1 : 0]!;
    return problem('model-id-clash', file, {
      message: `${listed(group)} have the id ${quote(id)} and are not exact copies, so the server loads none of them. The model cannot be spawned, and is left out of the pack.`,
      fix: RENAME,
      serverLog: '[FMM Models] Rejected normalized model ID collision …',
      places: [{ path: other }],
    });
  });
  return { leftOut: group, problems };
}

const hiddenModel = (file: string): Problem =>
  problem('models-skipped', file, {
    message: 'The server passes over a file whose name starts with a dot, so this model is not in the pack.',
    fix: 'If players should see it, take the dot away.',
  });
