// `diptych fix`, and its `--undo`.
import { isAbsolute, posix, relative } from 'node:path';
import { suggestion } from '#core/data/types/suggest';
import { folded } from '#core/files/paths';
import type { FixRequest, FixedProblem } from '#core/fix/summaries';
import { CATALOGUE, type Code } from '#core/problems/catalogue';
import type { Problem } from '#core/problems/problem';
import { quote } from '#core/problems/wording';
import { allowedFoldersOf, realPathOf } from '../workspace/disk/bounds';
import { allProblems } from '#core/project/contents';
import { allowedPathsFor } from '../workspace/disk/preferences';
import { CannotRun } from '../workspace/failure';
import { applyFixes, undoFixes, undoableFixes } from '../workspace/fix/apply';
import { planProjectFixes, summariseFixes } from '../workspace/fix/plan';
import { LiveProject } from '../workspace/project/live-project';
import { fixLines, undoLines } from './print/fixes';
import { withProgress } from './print/progress';
import { print, printJson } from './print/terminal';
import { STATUS } from './status';

export interface FixFlags {
  code?: string[];
  file?: string[];
  choose?: string[];
  dryRun?: boolean;
  undo?: boolean;
  minecraft?: string;
  release?: string;
  profile?: string;
  bake?: boolean;
  compact?: boolean;
  allowPath?: string[];
  json?: boolean;
}

export async function fix(folder: string, flags: FixFlags): Promise<void> {
  const { minecraft, release, bake, compact, profile, choose = [] } = flags;
  const allowedPaths = allowedPathsFor(folder, flags.allowPath);
  if (flags.undo) return undo(folder, allowedPaths, flags);
  const codes = flags.code?.map(knownCode);
  const project = new LiveProject(folder, { overrides: { minecraft, release, bake, compact }, profile, allowedPaths });
  const isChosenFile = fileFilter(project, flags.file);
  await withProgress('Checking', () => project.progress, project.settled());

  const list = (): Problem[] =>
    allProblems(project.contents()).filter(({ code, file }) => (codes?.includes(code) ?? true) && isChosenFile(file));
  const listed = list();
  const chosen = choose.flatMap((choice) => {
    const offering = listed.filter(({ choices }) => choices?.includes(choice));
    if (offering.length === 0) throw new CannotRun(`No problem offers the choice ${quote(choice)}.`);
    return offering.map(({ code, fault, file, message }): FixRequest => ({ code, fault, file, message, choice }));
  });
  // A conversion also lists what it cannot convert.
  const due = choose.length > 0 ? [] : listed.filter(({ fixable, code }) => fixable || code === 'foreign-convention');
  const requests = due.flatMap(({ code, file }) => (codes ?? [code]).map((each) => ({ code: each, file })));
  const planned = await planProjectFixes(project, [...chosen, ...requests], !codes);
  const summary = flags.dryRun ? summariseFixes(planned) : await applyFixes(project.bounds, planned);

  const { fixed, files, skipped, noEqual } = summary;
  if (flags.json)
    printJson({
      fixed: oncePerCode(fixed),
      edited: files.map(({ file }) => file).sort(),
      changes: files,
      skipped,
      noEqual,
    });
  else {
    project.refresh();
    await project.settled();
    const needsAnswer = ({ severity, baking }: Problem): boolean =>
      codes !== undefined || (severity !== 'info' && !baking);
    print(
      fixLines(
        summary,
        list().filter((found) => found.choices && needsAnswer(found)),
        flags.dryRun,
      ),
    );
  }
  process.exitCode = skipped.length > 0 ? STATUS.hasErrors : STATUS.clean;
}

async function undo(folder: string, allowedPaths: string[], { dryRun, json }: FixFlags): Promise<void> {
  const undone = await (dryRun ? undoableFixes : undoFixes)(allowedFoldersOf(folder, allowedPaths));
  if (json)
    printJson({ fixed: oncePerCode(undone?.fixed ?? []), edited: undone?.edited ?? [], kept: undone?.kept ?? [] });
  else print(undoLines(undone, dryRun));
}

function knownCode(written: string): Code {
  const code = written.trim().toLowerCase();
  if (Object.hasOwn(CATALOGUE, code)) return code as Code;
  throw new CannotRun(`No problem has the code ${quote(written)}. ${suggestion(code, Object.keys(CATALOGUE))}`);
}

/** A folder stands for all that is in it. */
function fileFilter(project: LiveProject, given: string[] | undefined): (file: string) => boolean {
  if (!given) return () => true;
  const { models, otherFiles } = project.state();
  const all = [...models.map(({ file }) => file), ...otherFiles];
  const chosen = given.flatMap((written) => {
    const fromRoot = isAbsolute(written) ? relative(project.root, realPathOf(written)) : written;
    const path = posix.normalize(fromRoot.replaceAll('\\', '/')).replace(/\/$/, '');
    const isIn = (file: string): boolean => path === '.' || `${folded(file)}/`.startsWith(`${folded(path)}/`);
    const found = all.includes(path) ? [path] : all.filter(isIn);
    if (found.length === 0) throw new CannotRun(`The project has no file or folder ${written}.`);
    return found;
  });
  const files = new Set(chosen);
  return (file) => files.has(file);
}

const oncePerCode = (fixed: FixedProblem[]): FixedProblem[] => [
  ...new Map(fixed.map(({ code, file }) => [`${code} ${file}`, { code, file }])).values(),
];
