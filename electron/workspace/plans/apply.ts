// The one way in which a rename, a fix, an export or an install changes files.
import { randomBytes } from 'node:crypto';
import type { Chunks, Disk } from '#core/files/disk';
import { folderOf } from '#core/files/paths';
import { type FileChange, type FilePlan, pathsChangedBy } from '#core/files/plan';
import { listed } from '#core/problems/wording';
import { CannotRun, describeFailure } from '../failure';
import { missingFolders } from './folders';
import { type PlanRun, forEachAtOnce } from './run';
import { PlanSteps } from './steps';
import { takeBack } from './take-back';

export interface PlanProgress {
  phase: 'drafting' | 'checking' | 'changing';
  path: string;
  /** Changes that are through this phase, of `total`. */
  done: number;
  total: number;
  /** Bytes written to drafts, of `totalBytes`. */
  bytes: number;
  totalBytes: number;
}

export interface ApplyOptions {
  /** How many files are worked on at a time. */
  atOnce?: number;
  /** A cancel takes back what was done, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** It is waited for. */
  onProgress?: (progress: PlanProgress) => void | Promise<void>;
  /** Removes the folders that a removal leaves empty. */
  prunes?: boolean;
  /** A failure takes nothing back. For files that the next run makes again. */
  keepsWhatIsDone?: boolean;
}

/** Where a journal comes in. */
export interface RunHooks {
  /** Everything is drafted and checked, and no file has changed yet. */
  beforeChanging?: () => Promise<void>;
  /** It failed, and nothing of it is left. */
  afterTakingBack?: () => Promise<void>;
}

class StepFailed extends Error {}

/**
 * Applies all of a plan, or takes back what it did and throws `CannotRun`, with the disk's error as its `cause`.
 * A kill leaves each file whole. To take a plan back later, or after a kill, apply it through a journal.
 */
export async function applyPlan(disk: Disk, plan: FilePlan, options: ApplyOptions = {}): Promise<void> {
  await carryOut(await newRun(disk, plan), plan, options);
}

export async function newRun(disk: Disk, plan: FilePlan): Promise<PlanRun> {
  const newFolders = await missingFolders(disk, plan.flatMap(pathsChangedBy)).catch((cause: unknown) => {
    throw new CannotRun(`Cannot read the folders: ${describeFailure(cause)}. Nothing was changed.`, { cause });
  });
  return { disk, id: randomBytes(8).toString('hex'), changes: plan, newFolders };
}

export async function carryOut(
  run: PlanRun,
  plan: FilePlan,
  options: ApplyOptions,
  hooks: RunHooks = {},
): Promise<void> {
  const steps = new PlanSteps(run, plan);
  try {
    await takeSteps(steps, plan, options, hooks);
  } catch (error) {
    const stuck = options.keepsWhatIsDone ? undefined : (await takeBack(run, steps.begun, true)).stuck;
    if (stuck?.length === 0) await hooks.afterTakingBack?.();
    if (options.signal?.aborted && !stuck?.length) throw options.signal.reason;

    const [what, cause] = error instanceof StepFailed ? [error.message, error.cause] : ['the files', error];
    const outcome = stuck && outcomeOf(run, steps.begun.length > 0, stuck);
    throw new CannotRun(`Cannot change ${what}: ${describeFailure(cause)}.${outcome ? ` ${outcome}.` : ''}`, { cause });
  }
}

function outcomeOf(run: PlanRun, hasBegun: boolean, stuck: { path: string }[]): string {
  if (stuck.length === 0 || !hasBegun) return 'Nothing was changed';
  const later = run.backups ? '. The next run takes the rest back' : '';
  return `${listed(stuck.map(({ path }) => path))} could not be put back${later}`;
}

async function takeSteps(steps: PlanSteps, plan: FilePlan, options: ApplyOptions, hooks: RunHooks): Promise<void> {
  const { atOnce = 1, signal, onProgress } = options;
  const totalBytes = plan.reduce((sum, change) => sum + bytesToDraft(change), 0);
  let [phase, done, bytes] = ['drafting' as PlanProgress['phase'], 0, 0];
  const report = (index: number): void | Promise<void> =>
    onProgress?.({ phase, path: plan[index]!.path, done, total: plan.length, bytes, totalBytes });

  async function* watched(index: number, content: Chunks): AsyncGenerator<Uint8Array> {
    for await (const chunk of content) {
      signal?.throwIfAborted();
      yield chunk;
      bytes += chunk.length;
      await report(index);
    }
  }

  async function pass(name: typeof phase, turns: number[][], step: (index: number) => Promise<void>): Promise<void> {
    [phase, done] = [name, 0];
    for (const turn of turns) {
      await forEachAtOnce(turn, atOnce, async (index) => {
        signal?.throwIfAborted();
        await step(index).catch((cause: unknown) => {
          throw new StepFailed(plan[index]!.path, { cause });
        });
        done++;
        await report(index);
      });
    }
  }

  const all = [[...plan.keys()]];
  await pass('drafting', all, (index) => steps.draft(index, (content) => watched(index, content)));
  await pass('checking', all, (index) => steps.check(index));
  await hooks.beforeChanging?.();
  await pass('changing', turnsOf(plan), async (index) => {
    await steps.make(index);
    const change = plan[index]!;
    if (options.prunes && !('to' in change) && !change.after) await steps.folders.prune(folderOf(change.path));
  });
}

const bytesToDraft = (change: FileChange): number =>
  !('to' in change) && change.after && 'read' in change.after ? change.after.size : 0;

function turnsOf(plan: FilePlan): number[][] {
  const turns: number[][] = [];
  for (const [index, { turn }] of plan.entries()) {
    if (turn === undefined || turn !== plan[index - 1]?.turn) turns.push([]);
    turns.at(-1)!.push(index);
  }
  return turns;
}
