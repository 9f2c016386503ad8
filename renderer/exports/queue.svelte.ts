import type { ExportJob, ExportRequest, ExportState } from '#core/contract/exports';
import { desktop, onDesktopEvent } from '../connection/desktop';
import { onWorkspaceEvent, whenConnected, workspace } from '../connection/workspace';
import { layout } from '../project/layout.svelte';
import { project } from '../project/project.svelte';
import { attempt, toast } from '../ui/toasts.svelte';

export const isUnfinished = ({ status }: ExportJob): boolean => ['queued', 'running', 'asking'].includes(status);

/** The open project's name goes without saying before a profile's. */
export function jobName(job: ExportJob): string {
  if (job.profile === undefined) return job.project;
  return job.project === project.facts?.name ? job.profile : `${job.project} · ${job.profile}`;
}

class ExportQueue {
  /** Whether the dialog of options is open, and whether the serving guide is, which can lie over it. */
  choosing = $state(false);
  guiding = $state(false);
  #state = $state.raw<ExportState>({ jobs: [] });
  #chosenId = $state<number>();
  #last = $state.raw<ExportRequest>();
  /** Jobs up to this one came before the user last asked for an export. */
  #earlierId = $state(0);

  /** The latest first. */
  readonly jobs = $derived(this.#state.jobs.toSorted((a, b) => b.id - a.id));
  readonly out = $derived(this.#state.out);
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

  constructor() {
    onWorkspaceEvent('exportsChanged', (state) => this.#take(state));
    onDesktopEvent('workspaceRestarted', () => void attempt(() => this.#recover()));
    $effect.root(() => {
      $effect(() => {
        this.#last = undefined;
        this.#earlierId = 0;
        return project.root === undefined ? undefined : whenConnected(() => void this.#load());
      });
      $effect(() => void desktop?.setProgress(this.progress));
    });
  }

  choose(job: ExportJob): void {
    this.#chosenId = job.id;
  }

  async start(request: ExportRequest, repeatOnChange: boolean): Promise<void> {
    const earlierId = this.jobs[0]?.id ?? 0;
    if (!repeatOnChange) await workspace.startExport(request);
    await workspace.exportOnChange(repeatOnChange ? request : undefined);
    this.#earlierId = earlierId;
    this.#chosenId = undefined;
    this.choosing = false;
    layout.showDockTab('exports');
  }

  /** A project's profiles ask the same question, so one answer does for them all. */
  async confirm(asked: ExportJob): Promise<void> {
    const question = (job: ExportJob): string => JSON.stringify([job.project, job.wouldDrop]);
    const alike = this.asking.filter((job) => question(job) === question(asked));
    await Promise.all(alike.map(({ id }) => workspace.confirmExport(id)));
  }

  /** A workspace that has restarted knows nothing of the queue, while `#state` still holds it as it was. */
  async #recover(): Promise<void> {
    const { onChange, unfinished } = this;
    this.#earlierId = 0;
    this.#chosenId = undefined;
    if (onChange) {
      // Files may have changed while nothing watched them.
      await workspace.exportOnChange(onChange);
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
    return attempt(async () => this.#take(await workspace.getExports()));
  }
}

export const exportQueue = new ExportQueue();
