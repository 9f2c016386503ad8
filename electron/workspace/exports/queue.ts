import type { ExportJob, ExportRequest, ExportState } from '#core/contract/exports';
import { Listeners } from '../listeners';
import type { LiveProject } from '../project/live-project';
import { openTarget } from './build';
import { whenAtRest } from './following';
import { type Target, planBuilds } from './plan';
import { type Work, runJob } from './run-job';

const KEPT_JOBS = 30;

interface Entry extends Omit<Work, 'signal'> {
  job: ExportJob;
  cancellation: AbortController;
}

/** The exports of one open project. They run one at a time, each on every core, from the files as they are saved. */
export class ExportQueue {
  private readonly listeners = new Listeners<ExportState>();
  private entries: Entry[] = [];
  private following?: { request: ExportRequest; stop(): void };
  private lastId = 0;

  readonly onChange = this.listeners.add;

  constructor(private readonly project: Pick<LiveProject, 'bounds'>) {}

  state(): ExportState {
    return { jobs: this.entries.map(({ job }) => job), onChange: this.following?.request };
  }

  /** Throws `CannotRun` if the request as a whole makes no sense. A job that fails stops no other. */
  start(request: ExportRequest): void {
    for (const target of this.plan(request)) this.add(target);
  }

  cancel(jobId: number): void {
    const entry = this.entries.find(({ job }) => job.id === jobId);
    entry?.cancellation.abort();
    if (entry && isWaiting(entry)) this.update(entry, { status: 'cancelled', wouldDrop: undefined });
  }

  confirm(jobId: number): void {
    const entry = this.entries.find(({ job }) => job.id === jobId && job.status === 'asking');
    if (!entry) return;
    entry.mayDrop = entry.job.wouldDrop!;
    this.update(entry, { status: 'queued', wouldDrop: undefined });
    this.runNext();
  }

  /** Repeats this export after every change to one of its projects. Without a request, it stops. */
  follow(request: ExportRequest | undefined): void {
    const stops: (() => void)[] = [];
    const stop = (): void => stops.forEach((each) => each());
    try {
      for (const target of request ? this.plan(request) : []) stops.push(this.followTarget(target));
    } catch (error) {
      stop();
      throw error;
    }
    this.following?.stop();
    this.following = request && { request, stop };
    this.listeners.tell(this.state());
  }

  close(): void {
    this.following?.stop();
    this.following = undefined;
    for (const { job } of this.entries) this.cancel(job.id);
  }

  private plan({ otherProjects, ...request }: ExportRequest): Target[] {
    const { root, allowed } = this.project.bounds;
    const targets = planBuilds({ ...request, projects: [root, ...otherProjects] });
    // What the open project may read, the others may not.
    return targets.map((target) =>
      target.folder === root ? { ...target, options: { ...target.options, allowedPaths: allowed } } : target,
    );
  }

  private followTarget(target: Target): () => void {
    const watched = openTarget(target, true);
    let due = false;
    watched.onFilesChanged(() => (due = true));
    const stop = whenAtRest(watched, (disturbed) => {
      // The first rest follows the opening, which is no change.
      if (due) {
        const entry = this.add(target, watched);
        disturbed.addEventListener('abort', () => this.withdraw(entry));
      }
      due = true;
    });
    return () => {
      stop();
      for (const { job } of this.entries.filter((entry) => entry.watched === watched)) this.cancel(job.id);
      watched.close();
    };
  }

  private add(target: Target, watched?: LiveProject): Entry {
    const { name: project, out, options } = target;
    const job: ExportJob = { id: ++this.lastId, project, profile: options.profile, out, status: 'queued', progress: 0 };
    // What was waiting for this folder, or said of it, is out of date now.
    const current = this.entries.filter((entry) => entry.job.out !== out || entry.job.status === 'running');
    const forgotten = current
      .filter((entry) => !isWaiting(entry) && entry.job.status !== 'running')
      .slice(0, -KEPT_JOBS);
    const entry = { job, target, watched, mayDrop: [], cancellation: new AbortController() };
    this.entries = [...current.filter((other) => !forgotten.includes(other)), entry];
    this.listeners.tell(this.state());
    this.runNext();
    return entry;
  }

  /** A job that waited behind another could begin in the middle of a save. */
  private withdraw(entry: Entry): void {
    if (entry.job.status !== 'queued') return;
    this.entries = this.entries.filter((other) => other !== entry);
    this.listeners.tell(this.state());
  }

  private runNext(): void {
    if (this.entries.some(({ job }) => job.status === 'running')) return;
    const entry = this.entries.find(({ job }) => job.status === 'queued');
    if (!entry) return;
    this.update(entry, { status: 'running', progress: 0 });
    const work = { ...entry, signal: entry.cancellation.signal };
    void runJob(work, (progress) => this.update(entry, { progress })).then((outcome) => {
      this.update(entry, { ...outcome, ...(outcome.status === 'done' && { progress: 1 }) });
      this.runNext();
    });
  }

  private update(entry: Entry, change: Partial<ExportJob>): void {
    entry.job = { ...entry.job, ...change };
    this.listeners.tell(this.state());
  }
}

const isWaiting = ({ job }: Entry): boolean => job.status === 'queued' || job.status === 'asking';
