// What another release of the server would change for a project, told from its problems on each.
import { compareText } from '../base/compare-text';
import { groupBy } from '../base/group';
import { modelIdOf } from '../model/names';
import { causeOf, type Code } from '../problems/catalogue';
import { counts, inOrder, type Place, type Problem } from '../problems/problem';
import { releaseOf } from '../releases/releases';
import { refusesModel } from '../server/refusal';
import type { Row } from '../server/release';
import type { PackContents } from './contents';
import { shippedModels } from './packed-model';

/** A project as one release finds it. */
export interface ReleaseVerdict {
  row: Row;
  /** The files of the models that the server loads. */
  loaded: readonly string[];
  /** Why it does not load the others, muted or not. */
  refusals: readonly Problem[];
  /** Less the muted ones. */
  problems: readonly Problem[];
}

/** This is the shape that `--json` prints. What baking has solved counts as absent. */
export interface UpgradeOutlook {
  from: Row;
  to: Row;
  /** The models that would no longer load, with the reasons. */
  lost: ModelOutlook[];
  /** The models that would load at last, with what stops them now. */
  gained: ModelOutlook[];
  starts: Problem[];
  /** Causes that stay, but with another severity, on other editions or in other places. */
  changes: { before: Problem; after: Problem }[];
  stops: Problem[];
}

export interface ModelOutlook {
  file: string;
  problems: Problem[];
}

/** Why a model is not in the pack. */
const LEFT_OUT: readonly Code[] = [
  'model-id-clash',
  'models-skipped',
  'file-unreadable',
  'file-too-large',
  'conversion-failed',
];

/** `all` are the project's problems with the muted ones, since a mute does not make a model load. */
export function releaseVerdict({ settings, models, problems }: PackContents, all: readonly Problem[]): ReleaseVerdict {
  const release = releaseOf(settings);
  const fatal = all.filter((found) => refusesModel(found, release));
  const refused = new Set(fatal.map(({ file }) => file));
  const shipped = new Set(shippedModels(models).map(({ file }) => file));
  const leftOut = all.filter(({ code, file }) => LEFT_OUT.includes(code) && !shipped.has(file));
  return {
    row: release.row,
    loaded: [...shipped].filter((file) => !refused.has(file)),
    refusals: [...fatal, ...leftOut],
    problems,
  };
}

export function upgradeOutlook(now: ReleaseVerdict, then: ReleaseVerdict): UpgradeOutlook {
  const [lost, gained] = [loadedOnlyBy(now, then), loadedOnlyBy(then, now)];
  const told = new Set([...lost, ...gained].flatMap(({ problems }) => problems.map(causeInFile)));
  const untold = ({ problems }: ReleaseVerdict): Problem[] =>
    inOrder(problems.filter((found) => counts(found) && !told.has(causeInFile(found))));

  const stops = new Set(untold(now));
  const starts = new Set(untold(then));
  const changes: UpgradeOutlook['changes'] = [];
  for (const isSame of PAIRINGS) {
    const candidates = groupBy(stops, codeInFile);
    for (const after of starts) {
      const before = candidates.get(codeInFile(after))?.find((old) => stops.has(old) && isSame(old, after));
      if (!before) continue;
      stops.delete(before);
      starts.delete(after);
      if (reachOf(before) !== reachOf(after)) changes.push({ before, after });
    }
  }
  // Nothing gets better for a model that no longer loads.
  const lostFiles = new Set(lost.map(({ file }) => file));
  return {
    from: now.row,
    to: then.row,
    lost,
    gained,
    starts: [...starts],
    changes: changes.sort((a, b) => compareText(a.after.file, b.after.file)),
    stops: [...stops].filter(({ file }) => !lostFiles.has(file)),
  };
}

function loadedOnlyBy(one: ReleaseVerdict, other: ReleaseVerdict): ModelOutlook[] {
  // Releases choose differently among copies of one file, so it is the id that is lost or not.
  const loaded = new Set(other.loaded.map(modelIdOf));
  const reasons = groupBy(other.refusals, ({ file }) => modelIdOf(file));
  return one.loaded
    .filter((file) => !loaded.has(modelIdOf(file)))
    .sort(compareText)
    .map((file) => ({ file, problems: reasons.get(modelIdOf(file)) ?? [] }));
}

const codeInFile = ({ code, file }: Problem): string => `${code} ${file}`;
const causeInFile = (found: Problem): string => `${causeOf(found)} ${found.file}`;
const subjectOf = ({ animation, bone, texture, cubeUuid }: Place): string =>
  [animation ?? bone, texture, cubeUuid].join();

function shareSubject(a: Problem, b: Problem): boolean {
  const subjects = new Set(a.places.map(subjectOf));
  return b.places.some((place) => subjects.has(subjectOf(place)));
}

/** Ways to tell that two problems of one code and file are one, the surest first. Texts differ between releases. */
const PAIRINGS: readonly ((a: Problem, b: Problem) => boolean)[] = [
  (a, b) => a.fault === b.fault && a.message === b.message,
  (a, b) => a.fault === b.fault && (shareSubject(a, b) || a.places.length + b.places.length === 0),
  shareSubject,
];

const reachOf = ({ fault, severity, editions, places }: Problem): string =>
  JSON.stringify([fault, severity, editions, places.map((place) => ({ ...place, detail: undefined }))]);
