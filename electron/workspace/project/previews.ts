import type { Preview } from '#core/views/preview';
import type { ModelTask } from '../convert/tasks';
import { inWorker } from '../convert/workers';

/** Previews are large, so only the latest few are kept. */
const KEPT = 12;

interface Kept {
  /** The moment and the settings that it was made for. */
  madeFor: string;
  /** Its own preview or, if it gave none, that of the one before it. */
  lastGood?: Promise<Preview | undefined>;
  /** Once there is one, this one is stopped, and whoever waits for it gets the newer. */
  newer?: Kept;
}

/** Makes previews, and stands the last good one in for a model whose file is broken. */
export class Previews {
  private readonly kept = new Map<string, Kept>();

  /** Once `wanted` says no, the previews that are being made are stopped. */
  constructor(private readonly wanted: () => boolean) {}

  get(task: ModelTask): Promise<Preview | undefined> {
    const key = `${task.settings.bake} ${task.file}`;
    const madeFor = JSON.stringify([task.source.moment, task.settings]);
    const before = this.kept.get(key);
    const current = before?.madeFor === madeFor ? before : replace(before, madeFor, task, this.wanted);

    this.kept.delete(key);
    this.kept.set(key, current);
    for (const oldest of [...this.kept.keys()].slice(0, -KEPT)) this.kept.delete(oldest);
    return newestFrom(current);
  }
}

/** One that is not kept. Gives nothing for a broken file. */
export function makePreview(task: ModelTask, wanted: () => boolean): Promise<Preview | undefined> {
  // The model's conversion meets the same failure, and reports it as a problem.
  return inWorker('preview', task, { urgent: true, wanted }).catch(() => undefined);
}

function replace(before: Kept | undefined, madeFor: string, task: ModelTask, wanted: () => boolean): Kept {
  const current: Kept = { madeFor };
  const earlier = before?.lastGood;
  if (before) before.newer = current;
  current.lastGood = makePreview(task, () => !current.newer && wanted()).then((made) => made ?? earlier);
  return current;
}

async function newestFrom(kept: Kept): Promise<Preview | undefined> {
  const preview = await kept.lastGood;
  return kept.newer ? newestFrom(kept.newer) : preview;
}
