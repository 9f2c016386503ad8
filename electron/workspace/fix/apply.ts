// Fixes are written through a journal among the user's preferences, so that the project gains no file.
import { mkdirSync } from 'node:fs';
import { readObjects } from '#core/files/json-values';
import type { PlanSummary } from '#core/files/plan';
import type { FixSummary, FixedProblem, UndoneFixes } from '#core/fix/summaries';
import type { HeldFixes } from '../convert/tasks';
import { digest } from '../digest';
import type { AllowedFolders } from '../disk/bounds';
import { boundedDisk, localDisk } from '../disk/local-disk';
import { configFolder } from '../disk/preferences';
import { CannotRun, describeFailure } from '../failure';
import { type Journal, type PastRun, pastRuns, withJournal } from '../plans/journal';
import type { DiskFolder } from '../plans/run';
import { heldContent, isVersion } from '../plans/versions';
import { leavingAlone, summariseFixes } from './plan';

/** How many runs can be taken back, one after another. */
const KEPT_RUNS = 10;

const journalOf = ({ root }: AllowedFolders): DiskFolder => ({
  disk: localDisk(configFolder()),
  folder: `fixes/${digest(root)}`,
});

function inJournal<Result>(bounds: AllowedFolders, work: (journal: Journal) => Promise<Result>): Promise<Result> {
  try {
    mkdirSync(configFolder(), { recursive: true });
  } catch (error) {
    throw new CannotRun(`Cannot keep the record for undo in ${configFolder()}: ${describeFailure(error)}.`);
  }
  return withJournal(boundedDisk(bounds), journalOf(bounds), work);
}

/** Gives what was done. A file that has changed since it was read is left alone. */
export async function applyFixes(bounds: AllowedFolders, planned: HeldFixes): Promise<FixSummary> {
  if (planned.files.length === 0) return summariseFixes(planned);
  return inJournal(bounds, async (journal) => {
    const disk = boundedDisk(bounds);
    const changed = new Set<string>();
    for (const { file, before } of planned.files) {
      if (!(await isVersion(disk, file, await disk.stat(file), before))) changed.add(file);
    }
    const fixes = leavingAlone(planned, (file) =>
      changed.has(file) ? 'It has changed since it was read.' : undefined,
    );
    const summary = summariseFixes(fixes);
    const plan = fixes.files.map(({ file, before, after }) => ({ path: file, before, after: heldContent(after) }));
    const note = fixes.files.flatMap(({ file: edited, fixed }) => fixed.map((problem) => ({ ...problem, edited })));
    await journal.apply(plan, { keep: KEPT_RUNS, note });
    return summary;
  });
}

/** What `undoFixes` would take back, if no file was saved since. It writes nothing. */
export async function undoableFixes(bounds: AllowedFolders): Promise<UndoneFixes | undefined> {
  const [last] = await pastRuns(journalOf(bounds));
  return last && undoneOf(last, last.summary, []);
}

/** Takes back the last run that changed something. */
export async function undoFixes(bounds: AllowedFolders): Promise<UndoneFixes | undefined> {
  const run = await inJournal(bounds, (journal) => journal.takeBackLast());
  return run && undoneOf(run, run.undone, run.kept);
}

function undoneOf({ note }: PastRun, { added, replaced }: PlanSummary, kept: string[]): UndoneFixes {
  const edited = [...added, ...replaced];
  const paths = new Set<unknown>(edited);
  const fixed = readObjects(note)
    .filter((entry) => paths.has(entry.edited))
    .map(({ code, fault, file }) => ({ code, ...(fault !== undefined && { fault }), file }) as FixedProblem);
  return { fixed, edited: edited.toSorted(), kept };
}
