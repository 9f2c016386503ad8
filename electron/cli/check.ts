import { compareText } from '#core/base/compare-text';
import { type Problem, inOrder } from '#core/problems/problem';
import { type PackContents, allProblems } from '#core/project/contents';
import { shippedModels } from '#core/project/packed-model';
import type { ServerVersions } from '#core/server-folder/reading';
import { allowedPathsFor } from '../workspace/disk/preferences';
import { whenAtRest } from '../workspace/exports/following';
import { LiveProject } from '../workspace/project/live-project';
import { outlookOn } from '../workspace/project/upgrade';
import { problemLines, summaryOf } from './print/problems';
import { withProgress } from './print/progress';
import { releaseLine } from './print/release';
import { excludedLines } from './print/report';
import { colour, failWith, print, printFindings } from './print/terminal';
import { triageLines } from './print/triage';
import { upgradeLines } from './print/upgrade';
import { type NamedServerFlags, readNamedServer, withOutOfDate } from './named-server';
import { STATUS } from './status';
import { judgeOne, type Verdict, type VerdictFlags, type VerdictOn } from './verdict';

export interface CheckFlags extends NamedServerFlags, VerdictFlags {
  minecraft?: string;
  release?: string;
  upgradeTo?: string;
  profile?: string;
  bake?: boolean;
  compact?: boolean;
  watch?: boolean;
  cache: boolean;
  allowPath?: string[];
}

/** What `check --json` prints. */
export interface Findings extends Pick<Verdict, 'sinceBaseline'> {
  models: { id: string; file: string; included?: false }[];
  diagnostics: Problem[];
  /** As found, if there is a server. */
  server?: ServerVersions;
}

export async function check(folder: string, flags: CheckFlags): Promise<void> {
  const { minecraft, release, bake, compact, profile, watch, cache, allowPath } = flags;
  const verdictOn = judgeOne(flags, folder);
  const allowedPaths = allowedPathsFor(folder, allowPath);
  const project = new LiveProject(folder, {
    overrides: { minecraft, release, bake, compact },
    profile,
    watch,
    cache,
    allowedPaths,
    server: await readNamedServer(flags),
  });
  await withProgress('Checking', () => project.progress, project.settled());
  if (flags.upgradeTo !== undefined) return showUpgrade(project, flags.upgradeTo, flags, verdictOn);

  const show = async (): Promise<void> => {
    const contents = await withOutOfDate(project.contents(), project, flags);
    const { failed, sinceBaseline, list, remarks } = verdictOn(allProblems(contents));
    list((shown) => [...triageLines(shown), ...problemLines(shown)]);
    if (flags.json) printFindings({ ...allFindingsOf(contents), sinceBaseline });
    else print([...remarks, ...closingLines(contents)]);
    if (watch && !flags.json) print([watchingNotice(), '']);
    process.exitCode = failed ? STATUS.hasErrors : STATUS.clean;
  };
  if (!watch) return show();
  // One at a time, so that an older result never comes last.
  let turn = Promise.resolve();
  whenAtRest(project, () => void (turn = turn.then(show).catch(failWith)));
}

async function showUpgrade(
  project: LiveProject,
  version: string,
  { json }: CheckFlags,
  verdictOn: VerdictOn,
): Promise<void> {
  const upgrade = await outlookOn(project, version);
  const contents = project.contents();
  if (json) printFindings({ ...allFindingsOf(contents), upgrade });
  else print([...upgradeLines(upgrade), ...closingLines(contents)]);
  const coming = [...upgrade.starts, ...upgrade.changes.map(({ after }) => after)];
  const isBad = upgrade.lost.length > 0 || verdictOn([...allProblems(contents), ...coming]).failed;
  process.exitCode = isBad ? STATUS.hasErrors : STATUS.clean;
}

export function findingsOf({ models, problems, server }: PackContents): Findings {
  const shipped = shippedModels(models).map(({ id, file }) => ({ id, file }));
  return { models: shipped.sort((a, b) => compareText(a.file, b.file)), diagnostics: inOrder(problems), server };
}

/** With what `include` leaves out. */
function allFindingsOf(contents: PackContents): Findings {
  const { models, server } = findingsOf(contents);
  const readable = contents.excluded.models.filter(({ summary }) => summary);
  const others = readable.map(({ id, file }) => ({ id, file, included: false as const }));
  return {
    models: [...models, ...others].sort((a, b) => compareText(a.file, b.file)),
    diagnostics: inOrder(allProblems(contents)),
    server,
  };
}

function closingLines(contents: PackContents): string[] {
  const { settings, models, excluded } = contents;
  const summary = summaryOf(models.length + excluded.models.length, allProblems(contents));
  return [...excludedLines(contents), releaseLine(settings), summary];
}

export function watchingNotice(): string {
  return colour.dim(`${new Date().toTimeString().slice(0, 8)} Watching for changes. Ctrl+C stops.`);
}
