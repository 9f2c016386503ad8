import type { AnimationDriftByTick } from '#core/compare/drift';
import { inWorker } from '../convert/workers';
import type { LiveProject } from './live-project';

type Measured = AnimationDriftByTick[] | undefined;

interface Way {
  bake?: boolean;
  /** The animation that the others are played on top of. */
  base?: string;
}

interface Request extends Way {
  file: string;
  resolve(measured: Measured): void;
}

/** Measures one model at a time, so that the other workers stay free for whatever the user saves next. */
export class DriftQueue {
  private readonly waiting: Request[] = [];
  /** The latest result for each model, measured each way. */
  private readonly known = new Map<string, { revision: string; measured: Measured }>();
  private running = false;
  private closed = false;

  constructor(private readonly project: LiveProject) {}

  /** `first` puts it ahead of all that is waiting. */
  measure(file: string, { first, ...way }: Way & { first?: boolean } = {}): Promise<Measured> {
    return new Promise((resolve) => {
      this.waiting[first ? 'unshift' : 'push']({ file, ...way, resolve });
      if (!this.running) void this.drain();
    });
  }

  close(): void {
    this.closed = true;
    for (const request of this.waiting.splice(0)) request.resolve(undefined);
  }

  private async drain(): Promise<void> {
    this.running = true;
    for (let next = this.waiting.shift(); next; next = this.waiting.shift()) await this.answer(next);
    this.running = false;
  }

  private async answer(request: Request): Promise<void> {
    const { file, bake, base, resolve } = request;
    const task = this.project.taskFor(file, bake);
    if (!task) return resolve(undefined);
    const key = JSON.stringify([file, task.settings.bake, base]);
    const { revision } = this.project.entryOf(file);
    const known = this.known.get(key);
    if (revision !== '' && known?.revision === revision) return resolve(known.measured);

    let saved = false;
    const stopListening = this.project.onFilesChanged((paths) => (saved ||= paths.includes(file)));
    const wanted = (): boolean =>
      !this.closed && !saved && (revision === '' || revision === this.project.entryOf(file).revision);
    // A model that is too large to measure still plays, without figures.
    const measured = (await inWorker('drift', { ...task, base }, { wanted }).catch(() => undefined))?.animations;
    stopListening();
    // Whoever asked gets the figures of the model as it is now.
    if (!wanted() && !this.closed) return void this.waiting.push(request);
    this.known.set(key, { revision, measured });
    resolve(measured);
  }
}
