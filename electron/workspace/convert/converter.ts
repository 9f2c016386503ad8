import { problem } from '#core/problems/problem';
import { failedModel } from '#core/project/packed-model';
import type { DiskFiles } from '../disk/files';
import { cacheFolder } from './cache';
import { CacheIndex } from './cache-index';
import type { TaskFailed, TaskOptions } from './pool';
import type { ConvertedModel, ModelTask } from './tasks';
import { inWorker } from './workers';

/** Gets one project's models by the quickest way: through the cache's index, or else a worker. */
export class Converter {
  private readonly cacheFolder?: string;
  /** For the settings of the first task. A server may have a say in them, so they are not known sooner. */
  private index?: CacheIndex;

  constructor(cached: boolean) {
    if (cached) this.cacheFolder = cacheFolder();
  }

  /** `files` are those of the task's source. Gives nothing if the model is no longer wanted. It never throws. */
  async convert(task: ModelTask, files: DiskFiles, options: TaskOptions): Promise<ConvertedModel | undefined> {
    try {
      if (this.cacheFolder) this.index ??= new CacheIndex(this.cacheFolder, task.source.bounds.root, task.settings);
      // Without an index entry nothing is awaited, so the workers begin while this thread is still opening the project.
      const recalled = this.index?.has(task.file) && (await this.index.follow(task, files));
      const stored = recalled || (await inWorker('convert', { ...task, cacheFolder: this.cacheFolder }, options));
      return stored && { ...stored, problems: JSON.parse(stored.problems) };
    } catch (failure) {
      return crashed(task.file, failure as TaskFailed);
    }
  }

  /** Once the project is converted: notes the way to its models for the next run, and keeps the cache to its size. */
  tidyCache(models: ConvertedModel[]): void {
    if (!this.cacheFolder) return;
    this.index?.save(models);
    // A worker is idle by now, while this thread writes. The next run makes up for a failure.
    inWorker('trimCache', this.cacheFolder).catch(() => undefined);
  }
}

function crashed(file: string, { outOfMemory, message }: TaskFailed): ConvertedModel {
  const outcome = outOfMemory ? 'ran out of memory' : `failed (${message})`;
  const failure = problem('conversion-failed', file, {
    message: `Converting this model ${outcome}, so it is missing from the pack.`,
    fix: outOfMemory
      ? 'Split the model, or shrink its textures and animations.'
      : 'This is a fault in Diptych. Please report it, with the file.',
  });
  return { ...failedModel(failure), revision: '' };
}
