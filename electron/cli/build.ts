import { plain } from '#core/files/text';
import { plural } from '#core/problems/wording';
import type { BuildReport } from '#core/project/report';
import { dismissWorkers } from '../workspace/convert/workers';
import { contentsFor, openTarget, writeBuild } from '../workspace/exports/build';
import { reasonToHold, whenAtRest } from '../workspace/exports/following';
import { type Target, planBuilds } from '../workspace/exports/plan';
import { CannotRun, describeFailure } from '../workspace/failure';
import type { LiveProject } from '../workspace/project/live-project';
import { type CheckFlags, type Findings, findingsOf, watchingNotice } from './check';
import { readNamedServer, withOutOfDate } from './named-server';
import { problemLines, summaryOf } from './print/problems';
import { withProgress } from './print/progress';
import { releaseLine } from './print/release';
import { excludedLines, reportLines } from './print/report';
import { colour, print, printError, printFindings } from './print/terminal';
import { STATUS } from './status';
import { judgeOf, type ProjectJudge } from './verdict';

export interface BuildFlags extends Omit<CheckFlags, 'profile'> {
  out: string;
  profile?: string[];
  allProfiles?: boolean;
  optimize?: boolean;
  unpacked?: boolean;
}

/** What a command's targets share. */
interface Run {
  flags: BuildFlags;
  judge: ProjectJudge;
  /** Whether each needs a title, being one of several. */
  titled: boolean;
  /** No model is converted after this one's. */
  last?: Target;
}

/** What came of one target, as `--json` prints it. */
interface Result extends Findings, Partial<Omit<BuildReport, keyof Findings>> {
  project: string;
  profile?: string;
  out: string;
  status: number;
  written: boolean;
  /** Why it could not run. */
  error?: string;
  /** Why the last pack was left as it is. */
  kept?: string;
}

export async function build(projects: string[], flags: BuildFlags): Promise<void> {
  // An unset variable in a script would otherwise stand for the current folder.
  if ([...projects, flags.out].includes(''))
    throw new CannotRun('A folder’s path is empty. Write . for the current one.');
  const { out, minecraft, release, bake, compact, optimize, cache, allowPath: allowedPaths, unpacked = false } = flags;
  const profiles = flags.allProfiles ? 'all' : (flags.profile ?? []);
  const overrides = { minecraft, release, bake, compact, optimize };
  const server = await readNamedServer(flags);
  const targets = planBuilds({ projects, out, profiles, overrides, unpacked, cache, allowedPaths, server });
  const titled = targets.length > 1;
  const run = { flags, judge: judgeOf(flags, targets), titled, last: flags.watch ? undefined : targets.at(-1) };
  if (flags.watch) return watchAll(targets, run);

  const results: Result[] = [];
  for (const target of targets) results.push(await attempt(target, run));
  if (flags.json) printFindings(documentOf(results));
  else if (titled)
    print([
      colour.bold(`Built ${results.filter(({ written }) => written).length} of ${plural(results.length, 'pack')}.`),
    ]);
  process.exitCode = Math.max(...results.map(({ status }) => status));
}

function watchAll(targets: Target[], run: Run): void {
  const { flags, titled } = run;
  // One at a time, so that their output does not mix.
  let turn = Promise.resolve();
  for (const target of targets) {
    try {
      const project = openTarget(target, true);
      const rebuild = async (disturbed: AbortSignal): Promise<void> => {
        if (disturbed.aborted) return;
        const result = await attempt(target, run, project);
        if (flags.json) printFindings(result);
        else print([watchingNotice(), '']);
      };
      whenAtRest(project, (disturbed) => (turn = turn.then(() => rebuild(disturbed))));
    } catch (failure) {
      const result = couldNotRun(blankResult(target), failure, titled);
      if (flags.json) printFindings(result);
      process.exitCode = result.status;
    }
  }
}

function blankResult({ name: project, options: { profile }, out }: Target): Result {
  return { project, profile, out, status: STATUS.clean, written: false, models: [], diagnostics: [] };
}

const titleOf = ({ project, profile }: Result): string => (profile === undefined ? project : `${project} · ${profile}`);

function couldNotRun(result: Result, failure: unknown, titled: boolean): Result {
  const error = describeFailure(failure);
  printError(titled ? `${titleOf(result)}: ${error}` : error);
  return { ...result, status: STATUS.couldNotRun, error };
}

/** Builds a target and, unless the output is JSON, tells how it went. It never throws. */
async function attempt(target: Target, { flags, judge, titled, last }: Run, watched?: LiveProject): Promise<Result> {
  const { out } = target;
  const result = blankResult(target);
  const title = titleOf(result);
  const tell = (lines: string[]): void => (flags.json ? undefined : print(lines));
  if (titled) tell([colour.inverse(` ${plain(title)} `)]);

  try {
    const live = watched ?? openTarget(target);
    await withProgress(`Converting ${title}`, () => live.progress, live.settled());
    const contents = await withOutOfDate(contentsFor(target, live), live, flags);
    if (target === last) dismissWorkers();
    const { failed, sinceBaseline, list, remarks } = judge(contents.problems, target);
    Object.assign(result, findingsOf(contents), { sinceBaseline, status: failed ? STATUS.hasErrors : STATUS.clean });
    list(problemLines);

    result.kept =
      failed && flags.strict
        ? '--strict allows no errors or warnings'
        : watched && reasonToHold(live, contents, out)?.reason;
    if (result.kept) {
      tell([colour.yellow(`Nothing was written, since ${plain(result.kept)}.`)]);
    } else {
      const report = await withProgress(`Writing ${title}`, () => live.progress, writeBuild(target, contents));
      Object.assign(result, report, { written: true });
      tell(reportLines(out, report));
    }
    tell([
      ...remarks,
      ...excludedLines(contents),
      releaseLine(contents.settings),
      summaryOf(contents.models.length, contents.problems),
      ...(titled ? [''] : []),
    ]);
    return result;
  } catch (failure) {
    return couldNotRun(result, failure, titled);
  }
}

/** One build's result as it is. For several, their findings together, and the rest of each result apart. */
function documentOf(results: Result[]): Findings & { builds?: object[] } {
  const [only] = results;
  if (only && results.length === 1) return only;
  const owned = <Item extends object>(pick: (result: Result) => Item[]): Item[] =>
    results.flatMap((result) =>
      pick(result).map((item) => ({ ...item, project: result.project, profile: result.profile })),
    );
  return {
    models: owned(({ models }) => models),
    diagnostics: owned(({ diagnostics }) => diagnostics),
    builds: results.map((result) => ({ ...result, models: undefined, diagnostics: undefined })),
  };
}
