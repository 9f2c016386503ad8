import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { compareText } from '#core/base/compare-text';
import { withoutTicks } from '#core/compare/drift';
import { comparisonPage } from '#core/compare/page/page';
import type { Comparison, ComparedModel, UnmeasuredModel } from '#core/compare/totals';
import type { ModelEntry } from '#core/contract/project';
import { plain } from '#core/files/text';
import { fails } from '#core/problems/problem';
import { inWorker } from '../workspace/convert/workers';
import { realPathOf } from '../workspace/disk/bounds';
import { allProblems } from '#core/project/contents';
import { allowedPathsFor } from '../workspace/disk/preferences';
import { replaceFile } from '../workspace/disk/replace-file';
import { CannotRun, describeFailure } from '../workspace/failure';
import { LiveProject } from '../workspace/project/live-project';
import { comparisonLines } from './print/comparison';
import { withProgress } from './print/progress';
import { releaseLine } from './print/release';
import { colour, print, printJson } from './print/terminal';
import { STATUS } from './status';

export interface CompareFlags {
  release?: string;
  bake?: boolean;
  compact?: boolean;
  html?: string;
  allowPath?: string[];
  json?: boolean;
}

export async function compare(
  folder: string,
  { release, bake, compact, html, allowPath, json }: CompareFlags,
): Promise<void> {
  if (html !== undefined && !/\.html?$/i.test(html))
    throw new CannotRun(`--html takes a file that ends in .html, not ${html}.`);
  const allowedPaths = allowedPathsFor(folder, allowPath);
  const project = new LiveProject(folder, { overrides: { release, bake, compact }, allowedPaths });
  const comparison = await compareModels(project, html !== undefined);
  if (html !== undefined) writePage(html, comparisonPage(comparison));

  const hasErrors = fails(allProblems(project.contents()), false);
  if (json) {
    const models = comparison.models.map(({ id, file, animations, refusals }) => ({
      id,
      file,
      animations: animations.map(withoutTicks),
      refusals: refusals?.length ? refusals : undefined,
    }));
    printJson({ models, unmeasured: comparison.unmeasured });
  } else {
    print([...comparisonLines(comparison), releaseLine(project.state().settings)]);
    if (hasErrors) print([`${colour.red('The project has errors.')} "diptych check" lists them.`]);
    if (html !== undefined) print([`${colour.green('Wrote')} ${plain(html)}`]);
  }
  process.exitCode = hasErrors ? STATUS.hasErrors : STATUS.clean;
}

async function compareModels(project: LiveProject, sketch: boolean): Promise<Comparison> {
  await withProgress('Converting', () => project.progress, project.settled());
  const { name, settings, models: entries } = project.state();
  let done = 0;
  const measuring = entries.map((entry) => compareModel(project, entry, sketch).finally(() => done++));
  const results = await withProgress('Comparing', () => [done, entries.length], Promise.all(measuring));
  results.sort((a, b) => compareText(a.file, b.file));
  return {
    name,
    baked: settings.bake,
    models: results.filter((result) => 'animations' in result),
    unmeasured: results.filter((result) => 'reason' in result),
  };
}

async function compareModel(
  project: LiveProject,
  { id, file, summary, problems }: ModelEntry,
  sketch: boolean,
): Promise<ComparedModel | UnmeasuredModel> {
  try {
    const measured = summary && (await inWorker('drift', { ...project.taskFor(file)!, sketch }));
    return measured ? { id, file, ...measured } : { file, reason: problems[0]?.message ?? 'It cannot be read.' };
  } catch (error) {
    return { file, reason: describeFailure(error) };
  }
}

function writePage(path: string, page: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(realPathOf(path), page);
  } catch (error) {
    throw new CannotRun(`Cannot write ${path}: ${describeFailure(error)}.`);
  }
}
