// `diptych install`, `diptych rollback` and `diptych pull`.
import { plain } from '#core/files/text';
import type { InstallOutcome } from '#core/install/outcome';
import { plural } from '#core/problems/wording';
import { allowedPathsFor } from '../workspace/disk/preferences';
import { whenAtRest } from '../workspace/exports/following';
import { CannotRun, describeFailure } from '../workspace/failure';
import type { LiveProject } from '../workspace/project/live-project';
import { rollBack } from '../workspace/server/history';
import { InstallHeld, installProject, openForServer, previewInstall } from '../workspace/server/install';
import { type OpenServer, withServer } from '../workspace/server/open';
import { pullModels } from '../workspace/server/pull';
import { type CheckFlags, type Findings, findingsOf, watchingNotice } from './check';
import { installLines, noteLines, rollbackLines } from './print/install';
import { problemLines, summaryOf } from './print/problems';
import { withProgress } from './print/progress';
import { releaseLine } from './print/release';
import { colour, print, printError, printFindings, printJson } from './print/terminal';
import { type AccessFlags, reachServer } from './reach-server';
import { STATUS } from './status';
import { transfer } from './transfer';
import { judgeOne, type VerdictOn } from './verdict';

interface ServerFlags extends AccessFlags {
  server: string;
  json?: boolean;
}

export interface InstallFlags extends Omit<CheckFlags, 'server'>, ServerFlags {
  optimize?: boolean;
  dryRun?: boolean;
  overwrite?: boolean;
}

/** What `install --json` prints. */
interface Result extends Findings, Partial<InstallOutcome> {
  status: number;
  written: boolean;
  /** Why the server was left as it is. */
  held?: string;
  /** Why it could not run. */
  error?: string;
}

const NO_CHANGE = { added: [], replaced: [], removed: [], kept: [], next: [], notes: [] };

export async function install(folder: string, flags: InstallFlags): Promise<void> {
  checkNamed(folder);
  const { minecraft, release, bake, compact, optimize, profile, watch, cache } = flags;
  const options = { overrides: { minecraft, release, bake, compact, optimize }, profile, watch, cache };
  const verdictOn = judgeOne(flags, folder);
  await withServer(reachServer(flags.server, flags), async (server) => {
    const project = await openForServer(server, folder, {
      ...options,
      allowedPaths: allowedPathsFor(folder, flags.allowPath),
    });
    if (watch) return installOnChange(server, project, flags, verdictOn);
    const result = await attempt(server, project, flags, verdictOn);
    if (flags.json) printFindings(result);
    process.exitCode = result.status;
  });
}

/** Until the process is stopped. */
function installOnChange(
  server: OpenServer,
  project: LiveProject,
  flags: InstallFlags,
  verdictOn: VerdictOn,
): Promise<never> {
  let turn = Promise.resolve();
  async function again(disturbed: AbortSignal): Promise<void> {
    if (disturbed.aborted) return;
    // If it is still out of reach, the attempt says so, and the next change tries again.
    if (server.isLost?.()) server = await reachServer(flags.server, flags).catch(() => server);
    const result = await attempt(server, project, flags, verdictOn);
    if (flags.json) printFindings(result);
    else print([watchingNotice(), '']);
  }
  return new Promise(() => whenAtRest(project, (disturbed) => void (turn = turn.then(() => again(disturbed)))));
}

/** Installs and, unless the output is JSON, tells how it went. It never throws. */
async function attempt(
  server: OpenServer,
  project: LiveProject,
  flags: InstallFlags,
  verdictOn: VerdictOn,
): Promise<Result> {
  const tell = (lines: string[]): void => (flags.json ? undefined : print(lines));
  await withProgress('Converting', () => project.progress, project.settled());
  const contents = project.contents();
  const { failed, sinceBaseline, list, remarks } = verdictOn(contents.problems);
  const status = failed ? STATUS.hasErrors : STATUS.clean;
  const result = { ...findingsOf(contents), ...NO_CHANGE, sinceBaseline, status, written: false };
  list(problemLines);
  tell([...remarks, releaseLine(contents.settings), summaryOf(contents.models.length, contents.problems)]);
  try {
    if (failed && flags.strict) throw new InstallHeld('--strict allows no errors or warnings');
    const run = flags.dryRun ? previewInstall : installProject;
    const choices = { overwrite: flags.overwrite, unattended: flags.watch };
    const outcome = await transfer((options) => run(server, project, { ...options, ...choices }));
    tell(installLines(server.name, outcome, flags.dryRun));
    return { ...result, ...outcome, written: !flags.dryRun };
  } catch (failure) {
    const reason = describeFailure(failure);
    if (failure instanceof InstallHeld) {
      tell([colour.yellow(`Nothing was installed, since ${plain(reason)}.`)]);
      return { ...result, held: reason };
    }
    printError(reason);
    return { ...result, status: STATUS.couldNotRun, error: reason };
  }
}

export async function rollback(flags: ServerFlags): Promise<void> {
  const outcome = await withServer(reachServer(flags.server, flags), rollBack);
  if (flags.json) printJson(outcome);
  else print(rollbackLines(outcome));
}

export async function pull(folder: string, flags: ServerFlags): Promise<void> {
  checkNamed(folder);
  const outcome = await withServer(reachServer(flags.server, flags), (server) =>
    transfer((options) => pullModels(server, folder, options)),
  );
  if (flags.json) return printJson(outcome);
  print([
    `${colour.green('Copied')} ${plural(outcome.added.length, 'file')} to ${colour.bold(plain(folder))}`,
    ...noteLines(
      outcome.skipped.map((path) => `${path} is left out: it is a link, or this system allows no such name.`),
    ),
  ]);
}

/** An unset variable in a script would otherwise stand for the current folder. */
function checkNamed(folder: string): void {
  if (folder === '') throw new CannotRun('A folder’s path is empty. Write . for the current one.');
}
