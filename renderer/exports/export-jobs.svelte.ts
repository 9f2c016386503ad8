import type { ExportJob, ExportRequest, ExportState, PackageRequest } from '#core/contract/exports';
import type { WorkspaceLink } from '../connection/link';
import type { OpenProject } from '../project/open-project.svelte';
import { attempt, toast } from '../ui/toasts.svelte';

export const isUnfinished = ({ status }: ExportJob): boolean => ['queued', 'running', 'asking'].includes(status);

export type ExportKind = 'pack' | 'package';

/** What the queue needs of the window. */
export interface ExportsHost {
  onWorkspaceRestarted(listener: () => void): void;
  /** On the app's icon. */
  showProgress(progress: number | undefined): void;
  showJobs(): void;
}

export class ExportJobs {
  /** What the dialog of options is open for, and whether the serving guide is open, which can lie over it. */
  choosing = $state<ExportKind>();
  guiding = $state(false);
  #state = $state.raw<ExportState>({ jobs: [] });
  #chosenId = $state<number>();
  #last = $state.raw<ExportRequest>();
  /** Jobs up to this one came before the user last asked for an export. */
  #earlierId = $state(0);

  /** The latest first. */
  readonly jobs = $derived(this.#state.jobs.toSorted((a, b) => b.id - a.id));
  readonly out = $derived(this.#state.out);
  readonly packageFolder = $derived(this.#state.packageFolder);
  readonly onChange = $derived(this.#state.onChange);
  /** What the next export starts from, for the folder that is chosen now. Only one that repeats keeps its options. */
  readonly lastRequest = $derived.by(() => {
    const request = this.onChange ?? this.#last;
    return request && { ...request, out: this.out ?? request.out };
  });

  readonly unfinished = $derived(this.jobs.filter(isUnfinished));
  readonly asking = $derived(this.jobs.filter((job) => job.status === 'asking'));
  /** Those of the latest export, or of its repeats. */
  readonly failed = $derived(this.jobs.filter((job) => job.status === 'failed' && job.id > this.#earlierId));
  /** That of the job that is running, from 0 to 1. Nothing while none is. */
  readonly progress = $derived(this.jobs.find((job) => job.status === 'running')?.progress);
  /** The user's choice, or else the job that most needs to be seen. */
  readonly active = $derived(
    this.jobs.find((job) => job.id === this.#chosenId) ??
      this.asking[0] ??
      this.unfinished.at(-1) ??
      this.failed[0] ??
      this.jobs[0],
  );
  readonly canRepeat = $derived(Boolean(this.active?.packageRequest ?? this.lastRequest));

  constructor(
    private readonly link: WorkspaceLink,
    project: OpenProject,
    private readonly host: ExportsHost,
  ) {
    this.link.on('exportsChanged', (state) => this.#take(state));
    host.onWorkspaceRestarted(() => void attempt(() => this.#recover()));
    $effect.root(() => {
      $effect(() => {
        this.#last = undefined;
        this.#earlierId = 0;
        return project.root === undefined ? undefined : this.link.whenConnected(() => void this.#load());
      });
      $effect(() => host.showProgress(this.progress));
    });
  }

  choose(job: ExportJob): void {
    this.#chosenId = job.id;
  }

  start(request: ExportRequest, repeatOnChange: boolean): Promise<void> {
    return this.#show(async () => {
      if (!repeatOnChange) await this.link.api.startExport(request);
      await this.link.api.exportOnChange(repeatOnChange ? request : undefined);
    });
  }

  startPackage(request: PackageRequest): Promise<void> {
    return this.#show(() => this.link.api.startPackage(request));
  }

  /** A package's name goes by its version, which may have moved on. So that one is asked for again. */
  async repeat(): Promise<void> {
    if (this.active?.packageRequest) this.choosing = 'package';
    else await this.start(this.lastRequest!, this.onChange !== undefined);
  }

  /** A project's profiles ask the same question, so one answer does for them all. */
  async confirm(asked: ExportJob): Promise<void> {
    const question = (job: ExportJob): string => JSON.stringify([job.project, job.wouldDrop, job.packageRequest?.name]);
    const alike = this.asking.filter((job) => question(job) === question(asked));
    await Promise.all(alike.map(({ id }) => this.link.api.confirmExport(id)));
  }

  async #show(begin: () => Promise<void>): Promise<void> {
    const earlierId = this.jobs[0]?.id ?? 0;
    await begin();
    this.#earlierId = earlierId;
    this.#chosenId = undefined;
    this.choosing = undefined;
    this.host.showJobs();
  }

  /** A workspace that has restarted knows nothing of the queue, while `#state` still holds it as it was. */
  async #recover(): Promise<void> {
    const { onChange, unfinished } = this;
    this.#earlierId = 0;
    this.#chosenId = undefined;
    if (onChange) {
      // Files may have changed while nothing watched them.
      await this.link.api.exportOnChange(onChange);
    } else if (unfinished.length > 0) {
      toast('The workspace stopped before the export was done. Export again.', { tone: 'error' });
    }
  }

  #take(state: ExportState): void {
    this.#state = state;
    // It outlasts a restart of the workspace.
    this.#last = state.last ?? this.#last;
  }

  #load(): Promise<unknown> {
    return attempt(async () => this.#take(await this.link.api.getExports()));
  }
}
