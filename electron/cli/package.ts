import { resolve } from 'node:path';
import { allowedPathsFor } from '../workspace/disk/preferences';
import { draftPackage } from '../workspace/exports/package';
import { CannotRun } from '../workspace/failure';
import type { CheckFlags } from './check';
import { packageLines } from './print/package';
import { problemLines, summaryOf } from './print/problems';
import { withProgress } from './print/progress';
import { releaseLine } from './print/release';
import { excludedLines } from './print/report';
import { colour, print, printFindings } from './print/terminal';
import { STATUS } from './status';
import { type VerdictFlags, judgeOne } from './verdict';

export interface PackageFlags
  extends VerdictFlags, Pick<CheckFlags, 'minecraft' | 'release' | 'profile' | 'cache' | 'allowPath'> {
  out: string;
  since?: string;
}

export async function packageProject(folder: string, flags: PackageFlags): Promise<void> {
  const { since, minecraft, release, profile, cache } = flags;
  // An unset variable in a script would otherwise stand for the current folder.
  if ([folder, flags.out, since].includes('')) throw new CannotRun('A path is empty.');
  const out = resolve(flags.out);
  const verdictOn = judgeOne(flags, folder);
  const allowedPaths = allowedPathsFor(folder, flags.allowPath);
  const order = { folder, out, since, options: { overrides: { minecraft, release }, profile, cache, allowedPaths } };
  let percent = 0;
  const drafting = draftPackage(order, { onProgress: (progress) => (percent = Math.round(100 * progress)) });
  const draft = await withProgress('Packaging', () => [percent, 100], drafting);

  const { contents, report } = draft;
  const { failed, sinceBaseline, list, remarks } = verdictOn(report.diagnostics);
  const kept = failed && flags.strict ? '--strict allows no errors or warnings' : undefined;
  const status = failed ? STATUS.hasErrors : STATUS.clean;
  list(problemLines);
  if (!kept) draft.write();
  process.exitCode = status;

  if (flags.json) {
    const result = { project: contents.name, profile, out, status, written: !kept, kept, sinceBaseline };
    return printFindings({ ...result, ...report, ...(kept && { files: undefined }) });
  }
  print([
    ...(kept ? [colour.yellow(`Nothing was written, since ${kept}.`)] : packageLines(out, report, failed)),
    ...remarks,
    ...excludedLines(contents),
    releaseLine(contents.settings),
    summaryOf(contents.models.length, report.diagnostics),
  ]);
}
