import { problem } from '#core/problems/problem';
import { failedModel } from '#core/project/packed-model';
import type { ModelSettings } from '#core/settings/settings';
import type { DiskFiles } from '../disk/files';
import { cacheFolder } from './cache';
import { CacheIndex } from './cache-index';
import type { TaskFailed, TaskOptions } from './pool';
import type { ConvertedModel, ModelTask } from './tasks';
import { inWorker } from './workers';

/** Gets one project's models by the quickest way: through the cache's index, or else a worker. */
export class Converter {
  private readonly cache?: { folder: string; cacheIndex: CacheIndex };

  constructor(root: string, settings: ModelSettings, cached: boolean) {
    const folder = cacheFolder();
    if (cached) this.cache = { folder, cacheIndex: new CacheIndex(folder, root, settings) };
  }

  /** `files` are those of the task's source. Gives nothing if the model is no longer wanted. It never throws. */
  async convert(task: ModelTask, files: DiskFiles, options: TaskOptions): Promise<ConvertedModel | undefined> {
    try {
      // Without an index entry nothing is awaited, so the workers begin while this thread is still opening the project.
      const recalled = this.cache?.cacheIndex.has(task.file) && (await this.cache.cacheIndex.follow(task, files));
      const stored = recalled || (await inWorker('convert', { ...task, cacheFolder: this.cache?.folder }, options));
      return stored && { ...stored, problems: JSON.parse(stored.problems) };
    } catch (failure) {
      return crashed(task.file, failure as TaskFailed);
    }
  }

  /** Once the project is converted: notes the way to its models for the next run, and keeps the cache to its size. */
  tidyCache(models: ConvertedModel[]): void {
    if (!this.cache) return;
    this.cache.cacheIndex.save(models);
    // A worker is idle by now, while this thread writes. The next run makes up for a failure.
    inWorker('trimCache', this.cache.folder).catch(() => undefined);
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
