// Plans that can be taken back later, also by another process, and also after a kill or a lost connection.
import type { Disk } from '#core/files/disk';
import { type FilePlan, type PlanSummary, changesAnything, summarisePlan } from '#core/files/plan';
import { listed } from '#core/problems/wording';
import { CannotRun, describeFailure } from '../failure';
import { type ApplyOptions, carryOut, newRun } from './apply';
import { FolderMaker, succeeds } from './folders';
import { type FolderLock, lockFolder } from './lock';
import type { DiskFolder } from './run';
import { type RunRecord, StoredRun } from './stored-run';
import { spareBackups, takeBack } from './take-back';

export interface PastRun extends Pick<RunRecord, 'time' | 'note'> {
  /** What the run did. */
  summary: PlanSummary;
}

export interface UndoneRun extends PastRun {
  /** The part of `summary` that was taken back just now. */
  undone: PlanSummary;
  /** Files that were changed since, and stay as they are. */
  kept: string[];
  /** Where what such a file held before the run now lies, by its path. */
  spared: Map<string, string>;
}

export interface JournalPlace extends DiskFolder {
  /** Anyone may have edited a record. A path that this refuses is kept as it is. */
  mayChange?: (path: string) => Promise<boolean>;
  /** A folder of the same disk, for the backups of files that are kept. Without it, they go with their run. */
  originals?: string;
}

export interface JournalOptions extends Omit<ApplyOptions, 'keepsWhatIsDone'> {
  /** How many runs can be taken back afterwards, this one included. Older backups are removed. */
  keep: number;
  /** Any JSON, to know the run by. */
  note?: unknown;
}

/**
 * Locks the journal in `place`, takes back any run that was cut short, and then does the work, which should read the
 * files and make its plan only now. Pass the same `Disk` twice if the journal is on it: then no backup is a copy.
 */
export async function withJournal<Result>(
  disk: Disk,
  place: JournalPlace,
  work: (journal: Journal) => Promise<Result>,
): Promise<Result> {
  const lock = await keeping(place, async () => {
    await new FolderMaker(place.disk).make(place.folder);
    return lockFolder(place, 'lock-');
  });
  if (!lock) throw new CannotRun('Another Diptych is changing these files. Try again when it has finished.');
  try {
    return await work(await keeping(place, () => Journal.open(disk, place, lock)));
  } finally {
    await lock.release();
  }
}

/** The runs that can be taken back, newest first. It takes no lock, and writes nothing. */
export function pastRuns(place: DiskFolder): Promise<PastRun[]> {
  return keeping(place, async () => {
    const applied = (await StoredRun.allIn(place)).filter(({ state }) => state === 'applied');
    const records = await Promise.all(applied.toReversed().map((run) => run.read()));
    return records.flatMap((record) => (record ? pastRun(record) : []));
  });
}

export class Journal {
  /** The run, or the taking back, that had been cut short and was taken back on opening. */
  recovered?: UndoneRun;
  private unreported?: UndoneRun;

  private constructor(
    private readonly disk: Disk,
    private readonly place: JournalPlace,
    private readonly lock: FolderLock,
    private readonly runs: StoredRun[],
  ) {}

  static async open(disk: Disk, place: JournalPlace, lock: FolderLock): Promise<Journal> {
    const journal = new Journal(disk, place, lock, await StoredRun.allIn(place));
    await journal.recover();
    return journal;
  }

  /** As `applyPlan`. A plan that changes nothing leaves no record. */
  async apply(fullPlan: FilePlan, options: JournalOptions): Promise<void> {
    const plan = fullPlan.filter(changesAnything);
    if (plan.length === 0) return;
    await keeping(this.place, () => this.recover());
    this.unreported = undefined;
    const run = await newRun(this.disk, plan);
    const stored = new StoredRun(this.place, (this.runs.at(-1)?.number ?? 0) + 1, run.id);
    const forget = async (): Promise<void> => void (await succeeds(stored.remove()));
    this.runs.push(stored);
    await keeping(this.place, () => stored.create({ ...run, time: new Date().toISOString(), note: options.note }));

    await carryOut({ ...run, backups: stored.place }, plan, options, {
      beforeChanging: async () => {
        // A machine that slept through its heartbeats has lost the lock.
        if (!(await this.place.disk.stat(this.lock.path))) throw new Error('another Diptych has taken over');
        await stored.become('changing');
      },
      afterTakingBack: forget,
    });
    await keeping(this.place, () => stored.become('applied'));
    for (const old of this.applied().slice(0, -options.keep || undefined)) await succeeds(old.remove());
  }

  /** Takes back the last run that changed something, which may be `recovered`. Nothing if there is none. */
  async takeBackLast(): Promise<UndoneRun | undefined> {
    await keeping(this.place, () => this.recover());
    const last = this.applied().at(-1);
    const undone = this.unreported ?? (last && (await keeping(this.place, () => this.undo(last))));
    this.unreported = undefined;
    return undone;
  }

  private applied(): StoredRun[] {
    return this.runs.filter(({ state }) => state === 'applied');
  }

  private async recover(): Promise<void> {
    for (const run of this.runs.toReversed()) {
      const { state } = run;
      if (state === 'applied') continue;
      // A record that is not whole was cut short before anything else was written.
      if (!state || (state === 'drafting' && !(await run.read()))) await run.remove();
      else {
        const result = await this.undo(run);
        const hadChanged = Object.values(result.undone).some((paths: unknown[]) => paths.length > 0);
        if (state === 'undoing' || hadChanged || result.kept.length > 0) this.recovered = this.unreported = result;
      }
    }
  }

  private async undo(stored: StoredRun): Promise<UndoneRun> {
    const record = await stored.read();
    if (!record) {
      throw new CannotRun(`The record in ${stored.place.folder} is damaged. Remove that folder to go on without it.`);
    }
    const wasCutShort = stored.state !== 'applied';
    const begun = stored.state === 'drafting' ? [] : [...record.changes.keys()];
    if (stored.state !== 'drafting') await stored.become('undoing');
    const run = { ...record, disk: this.disk, backups: stored.place };
    const { undone, kept, stuck } = await takeBack(run, begun, wasCutShort, this.place.mayChange);
    if (stuck.length > 0) {
      const files = listed(stuck.map(({ path }) => path));
      throw new CannotRun(`Cannot put back ${files}: ${describeFailure(stuck[0]!.error)}. The next run tries again.`);
    }
    const { originals } = this.place;
    const spared = originals ? await spareBackups(run, kept, originals) : new Map<string, string>();
    await stored.remove();
    return { ...pastRun(record), undone: summarisePlan(undone), kept, spared };
  }
}

const pastRun = ({ time, note, changes }: RunRecord): PastRun => ({ time, note, summary: summarisePlan(changes) });

/** Puts a failure of the journal's own disk into words. */
function keeping<Result>({ folder }: DiskFolder, work: () => Promise<Result>): Promise<Result> {
  return work().catch((cause: unknown) => {
    if (cause instanceof CannotRun) throw cause;
    throw new CannotRun(`Cannot keep the record in ${folder || 'its folder'}: ${describeFailure(cause)}.`, { cause });
  });
}
