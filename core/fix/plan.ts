// From requests to edited files. Nothing is written here.
import { groupBy } from '../base/group';
import { foreignConventions } from '../checks/foreign/conventions';
import { itemProblems } from '../checks/items';
import { problemsOf } from '../data/sjson/fault';
import type { Host, ProjectFiles } from '../files/host';
import { isModelPath } from '../files/paths';
import { FileRefused } from '../files/refusal';
import { bytesOf } from '../files/text';
import { placeLabel } from '../model/place-label';
import { readModel } from '../model/read';
import { causeOf } from '../problems/catalogue';
import type { Problem } from '../problems/problem';
import { releaseOf } from '../releases/releases';
import { importModel } from '../server/import';
import { isYamlPath } from '../settings/document';
import { unmuted } from '../settings/mute';
import type { ModelSettings, Mute } from '../settings/settings';
import { editedBytes } from './edit-file';
import { remediesInProject, withProjectOffers } from './files/fixers';
import { withRenamesFollowed } from './files/follow-renames';
import { FixProject } from './files/subject';
import { fixSubject, remediesInModel } from './model/fixers';
import type { FixSubject } from './model/subject';
import type { SourceChange } from './remedy';
import type { FileFixes, FixRequest, FixSummary, FixedProblem } from './summaries';
import { isAskedFor, wantedAmong } from './wanted';

export interface FixJob {
  requests: FixRequest[];
  /** Whether to fix what the fixes bring on too, as a renamed state may a loop mode. */
  followsUp: boolean;
  /** All the project's files. */
  paths: readonly string[];
  settings: ModelSettings;
  mute: Mute[];
}

export interface FixedFile extends FileFixes {
  /** Absent for a file that the fixes add. */
  before?: Uint8Array;
  after: Uint8Array;
  fixed: FixedProblem[];
  /** The models whose renamed animations it names. */
  follows?: string[];
}

export interface PlannedFixes extends Pick<FixSummary, 'skipped' | 'noEqual'> {
  files: FixedFile[];
}

/** A model's problems, as a check lists them. */
type CheckModel = (file: string, host: Host) => Problem[];

/** A problem that its own fix leaves in part is tried this often. */
const MOST_TRIES = 8;

/** Each file is checked again after each fix, since one can make another needless, or call for one. */
export function planFixes(job: FixJob, host: Host, checkModel: CheckModel): PlannedFixes {
  const planner = new Planner(job, host, checkModel);
  // A data file is mended while its models still have the old names, and then follows them to the new.
  const dataFiles = new Set(new FixProject(job.paths, host.files).dataFiles);
  const ordered = job.requests.toSorted((a, b) => Number(dataFiles.has(b.file)) - Number(dataFiles.has(a.file)));
  for (const [file, requests] of groupBy(ordered, (request) => request.file)) planner.fixFile(file, requests);
  const { edited, skipped, noEqual, files } = planner;
  return withRenamesFollowed({ files: [...edited.values()], skipped, noEqual }, new FixProject(job.paths, files));
}

class Planner {
  readonly edited = new Map<string, FixedFile>();
  readonly skipped: PlannedFixes['skipped'] = [];
  readonly noEqual: PlannedFixes['noEqual'] = [];
  /** Each file is read once, so that a save in the middle cannot mix two versions. */
  private readonly read = new Map<string, ReturnType<ProjectFiles['read']>>();
  readonly files: ProjectFiles = {
    read: (path) => {
      if (!this.read.has(path)) this.read.set(path, this.host.files.read(path));
      const found = this.read.get(path);
      const edited = this.edited.get(found?.path ?? path);
      return edited ? { path: edited.file, bytes: edited.after } : found;
    },
  };

  constructor(
    private readonly job: FixJob,
    private readonly host: Host,
    private readonly checkModel: CheckModel,
  ) {}

  fixFile(file: string, requests: FixRequest[]): void {
    try {
      this.fixInTurn(file, requests);
    } catch (error) {
      if (!(error instanceof FileRefused)) throw error;
      this.skipped.push({ file, reason: error.message });
    }
    this.read.clear();
  }

  private fixInTurn(file: string, requests: FixRequest[]): void {
    let problems = this.problemsOf(file);
    const isWanted = wantedAmong(problems, requests, this.job.followsUp);
    const isConverted = problems.some(
      (found) => found.code === 'foreign-convention' && requests.some((request) => isAskedFor(found, request)),
    );
    if (isConverted) this.listNoEqual(file);

    const choices = requests.flatMap(({ choice, ...request }) => {
      const found = problems.find((each) => isAskedFor(each, request) && each.choices?.includes(choice ?? ''));
      return found ? { found, choice } : [];
    });
    for (const { found, choice } of choices) {
      const now =
        problems.find((each) => each.message === found.message) ??
        problems.find((each) => causeOf(each) === causeOf(found));
      if (now) problems = this.apply(file, [now], choice);
    }

    const tries = new Map<string, number>();
    const keyOf = (found: Problem): string =>
      causeOf(found) + (found.code === 'timeline-malformed' ? found.message : '');
    for (;;) {
      const due = problems.filter((found) => isWanted(found) && (tries.get(keyOf(found)) ?? 0) < MOST_TRIES);
      if (due.length === 0) return;
      // Two fixes to a model could pick one name. Those to a data file are each to a value of their own.
      const next = isModelPath(file) ? due.slice(0, 1) : due;
      for (const key of new Set(next.map(keyOf))) tries.set(key, (tries.get(key) ?? 0) + 1);
      problems = this.apply(file, next);
    }
  }

  /** Gives the file's problems afterwards. */
  private apply(file: string, problems: Problem[], choice?: string): Problem[] {
    const project = new FixProject(this.job.paths, this.files);
    const subject = isModelPath(file) ? this.subjectOf(file) : undefined;
    const changes = problems.flatMap((found) =>
      [...(subject ? remediesInModel(found, subject) : []), ...remediesInProject(found, project)]
        .filter((remedy) => remedy.choice === choice)
        .flatMap((remedy) => remedy.changes(subject?.json() ?? {}))
        .map((change) => ({ ...change, found })),
    );
    for (const [path, alike] of groupBy(changes, (change) => change.file ?? file)) this.edit(path, alike);
    return this.problemsOf(file);
  }

  private edit(file: string, changes: (SourceChange & { found: Problem })[]): void {
    const before = this.files.read(file)?.bytes;
    const whole = changes.find(({ wholeText }) => wholeText)?.wholeText;
    const edits = changes.flatMap((change) => change.edits);
    const after = whole ? bytesOf(whole) : editedBytes(file, before!, edits);
    if (!after) {
      throw new FileRefused(
        'file-unreadable',
        `${file} is not plain UTF-8 text with a sound syntax, so it cannot be edited safely.`,
        '',
      );
    }
    const edited = this.edited.get(file) ?? { file, before, after, changes: [], fixed: [] };
    this.edited.set(file, Object.assign(edited, { after }));
    const askers = new Map<string, string>();
    for (const { what, before: was, after: is, found } of changes) {
      const cause = { code: found.code, ...(found.fault && { fault: found.fault }) };
      // Two codes can ask for one change, as an unknown material and the item's refusal do.
      const key = JSON.stringify([what, was, is]);
      if (!askers.has(key)) askers.set(key, found.code);
      if (askers.get(key) === found.code) edited.changes.push({ ...cause, what, before: was, after: is });
      const isListed = edited.fixed.some((other) => causeOf(other) === causeOf(found) && other.file === found.file);
      if (!isListed) edited.fixed.push({ ...cause, file: found.file });
    }
  }

  private problemsOf(file: string): Problem[] {
    const project = new FixProject(this.job.paths, this.files);
    const problems = isModelPath(file)
      ? this.checkModel(file, { ...this.host, files: this.files })
      : [
          ...problemsOf(file, project.document(file).faults),
          ...(isYamlPath(file) ? itemProblems([{ file, text: project.text(file) }], releaseOf(this.job.settings)) : []),
        ];
    return withProjectOffers(unmuted(problems, this.job.mute), project);
  }

  private subjectOf(file: string): FixSubject {
    const { bytes } = this.files.read(file)!;
    const [read, release] = [readModel(file, bytes, this.host.codecs), releaseOf(this.job.settings)];
    return fixSubject(bytes, importModel(read, release).held, read.flaws, release, { ...this.host, files: this.files });
  }

  /** Before the conversion, after which nothing may show where the model came from. */
  private listNoEqual(file: string): void {
    const { noEqual, animations } = foreignConventions(this.subjectOf(file).model);
    for (const place of noEqual) this.noEqual.push({ file, what: `${placeLabel(place)}: ${place.detail}` });
    for (const { name, candidates } of animations.filter((each) => each.candidates.length > 1))
      this.noEqual.push({
        file,
        what: `${candidates.length} animations that could be "${name}", where only one plays`,
      });
  }
}
