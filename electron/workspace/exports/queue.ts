import { basename } from 'node:path';
import type { ExportJob, ExportRequest, ExportState, PackageRequest } from '#core/contract/exports';
import { folded } from '#core/files/paths';
import { SETTINGS_FILE } from '#core/settings/settings';
import { CannotRun, describeFailure } from '../failure';
import { Listeners } from '../listeners';
import type { LiveProject } from '../project/live-project';
import { openTarget } from './build';
import { whenAtRest } from './following';
import type { JobResult, JobWork } from './job';
import { type PackOrder, runPackJob } from './pack-job';
import { packagePathOf, runPackageJob } from './package-job';
import type { Target } from './plan';
import { profileNames, renamedProfiles, targetsFor, withProfilesRenamed } from './requests';

const KEPT_JOBS = 30;

interface Entry extends Pick<JobWork, 'mayDrop'> {
  job: ExportJob;
  /** Absent for a package, whose job says it all. */
  pack?: PackOrder & { request: ExportRequest };
  /** Set on a running job once a later one is bound for its folder. It leaves the list when it ends. */
  isReplaced?: boolean;
  cancellation: AbortController;
}

/** The exports of one open project. They run one at a time, each on every core, from the files as they are saved. */
export class ExportQueue {
  private readonly listeners = new Listeners<ExportState>();
  private entries: Entry[] = [];
  private following?: { request: ExportRequest; stop(): void };
  private last?: ExportRequest;
  private lastId = 0;
  private profiles: string[];
  private readonly stopListening: () => void;

  readonly onChange = this.listeners.add;

  constructor(private readonly project: Pick<LiveProject, 'bounds' | 'chosenServer' | 'onFilesChanged'>) {
    this.profiles = profileNames(project.bounds) ?? [];
    this.stopListening = project.onFilesChanged((paths) => {
      if (paths.map(folded).includes(SETTINGS_FILE)) this.followRenames();
    });
  }

  state(): ExportState {
    const shown = this.entries.filter(({ isReplaced, cancellation }) => !(isReplaced && cancellation.signal.aborted));
    return { jobs: shown.map(({ job }) => job), onChange: this.following?.request, last: this.last };
  }

  /** Throws `CannotRun` if the request as a whole makes no sense. A job that fails stops no other. */
  start(request: ExportRequest): void {
    const targets = this.plan(request);
    this.last = { ...request, overrides: {} };
    for (const target of targets) {
      this.abortAt(target.out);
      this.addPack(request, target);
    }
  }

  /** Throws `CannotRun` for a name that no package can have. */
  startPackage(packageRequest: PackageRequest): void {
    const out = packagePathOf(packageRequest);
    this.abortAt(out);
    this.add({ project: basename(this.project.bounds.root), profile: packageRequest.profile, out, packageRequest });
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

  /** Exports now, and again after every change to one of its projects. Without a request, it stops. */
  follow(request: ExportRequest | undefined): void {
    const stops: (() => void)[] = [];
    const stop = (): void => stops.forEach((each) => each());
    try {
      if (request) for (const target of this.plan(request)) stops.push(this.followTarget(request, target));
    } catch (error) {
      stop();
      throw error;
    }
    this.following?.stop();
    this.following = request && { request, stop };
    if (request) this.start(request);
    else this.listeners.tell(this.state());
  }

  close(): void {
    this.stopListening();
    this.following?.stop();
    this.following = undefined;
    for (const { job } of this.entries) this.cancel(job.id);
  }

  private plan(request: ExportRequest): Target[] {
    return targetsFor(request, this.project);
  }

  private followRenames(): void {
    const names = profileNames(this.project.bounds);
    const renamed = renamedProfiles(this.profiles, names ?? this.profiles);
    this.profiles = names ?? this.profiles;
    if (renamed.size === 0) return;
    this.last &&= withProfilesRenamed(this.last, renamed);
    for (const entry of this.entries.filter(isWaiting)) {
      const { profile } = entry.job;
      if (entry.pack) entry.pack.request = withProfilesRenamed(entry.pack.request, renamed);
      entry.job = { ...entry.job, profile: profile && (renamed.get(profile) ?? profile) };
    }
    const repeated = this.following?.request;
    try {
      if (repeated?.profiles.some((name) => renamed.has(name))) this.follow(withProfilesRenamed(repeated, renamed));
    } catch (error) {
      // The old repeat goes on, and its next job says what is wrong.
      if (!(error instanceof CannotRun)) throw error;
    }
    this.listeners.tell(this.state());
  }

  private followTarget(request: ExportRequest, target: Target): () => void {
    const watched = openTarget(target, true);
    // The first rest follows the opening, which is no change.
    let due = false;
    watched.onBuildOutdated(() => (due = true));
    const stop = whenAtRest(watched, (disturbed) => {
      if (!due) return;
      const entry = this.addPack(request, target, watched);
      disturbed.addEventListener('abort', () => this.withdraw(entry));
    });
    return () => {
      stop();
      for (const { job } of this.entries.filter((entry) => entry.pack?.watched === watched)) this.cancel(job.id);
      watched.close();
    };
  }

  /** Asked for twice, an export is made once. */
  private abortAt(out: string): void {
    for (const { job, cancellation } of this.entries) if (job.out === out) cancellation.abort();
  }

  private addPack(request: ExportRequest, target: Target, watched?: LiveProject): Entry {
    const { name: project, out, options } = target;
    return this.add({ project, profile: options.profile, out }, { request, target, watched });
  }

  private add(facts: Omit<ExportJob, 'id' | 'status' | 'progress'>, pack?: Entry['pack']): Entry {
    const { out } = facts;
    const job: ExportJob = { ...facts, id: ++this.lastId, status: 'queued', progress: 0 };
    // What was waiting for this folder, or said of it, is out of date now.
    const current = this.entries.filter((entry) => entry.job.out !== out || entry.job.status === 'running');
    for (const entry of current) entry.isReplaced ||= entry.job.out === out;
    const forgotten = current
      .filter((entry) => !isWaiting(entry) && entry.job.status !== 'running')
      .slice(0, -KEPT_JOBS);
    const entry = { job, pack, mayDrop: [], cancellation: new AbortController() };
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
    if (entry.pack) this.replan(entry.pack, entry.job.profile);
    this.update(entry, { status: 'running', progress: 0, out: entry.pack?.target.out ?? entry.job.out });
    void this.run(entry).then((outcome) => {
      this.entries = this.entries.filter(({ isReplaced }) => !isReplaced);
      this.update(entry, { ...outcome, ...(outcome.status === 'done' && { progress: 1 }) });
      this.runNext();
    });
  }

  /** To its end, or to its question. It never throws. */
  private async run(entry: Entry): Promise<JobResult> {
    const { job, pack, mayDrop, cancellation } = entry;
    const { signal } = cancellation;
    const work: JobWork = { mayDrop, signal, onProgress: (progress) => this.update(entry, { progress }) };
    try {
      if (pack) return await runPackJob(pack, work);
      return await runPackageJob({ ...job.packageRequest!, profile: job.profile }, this.project, work);
    } catch (error) {
      return signal.aborted ? { status: 'cancelled' } : { status: 'failed', error: describeFailure(error) };
    }
  }

  /** While a job waited, the settings may have changed, and so may what the project is allowed to read. */
  private replan(pack: NonNullable<Entry['pack']>, profile: string | undefined): void {
    const isSame = ({ folder, options }: Target): boolean =>
      folder === pack.target.folder && options.profile === profile;
    pack.target = this.plan(pack.request).find(isSame) ?? pack.target;
    pack.watched?.allowPaths(pack.target.options.allowedPaths ?? []);
  }

  private update(entry: Entry, change: Partial<ExportJob>): void {
    entry.job = { ...entry.job, ...change };
    this.listeners.tell(this.state());
  }
}

const isWaiting = ({ job }: Entry): boolean => job.status === 'queued' || job.status === 'asking';
