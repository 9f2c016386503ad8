import { installedPath } from '../installation';
import { type TaskOptions, WorkerPool } from './pool';
import type { Tasks } from './tasks';

// One for the process, so that several projects and exports share the cores instead of fighting over them.
const pool = new WorkerPool({
  script: installedPath('dist/start-worker.cjs'),
  spares: 2,
  megabytes: Number(process.env.DIPTYCH_WORKER_MB) || undefined,
});

export const startWorkers = (count: number): void => pool.warmUp(count);

/** After a command's last conversion, so that they end beside the rest of its work, and not one by one at its exit. */
export const dismissWorkers = (): void => pool.dismissIdle();

/** Gives nothing if the task is no longer wanted. Rejects with `TaskFailed`. */
export function inWorker<Name extends keyof Tasks>(
  name: Name,
  task: Parameters<Tasks[Name]>[0],
  options?: TaskOptions,
): Promise<ReturnType<Tasks[Name]> | undefined> {
  return pool.run({ name, task }, options) as Promise<ReturnType<Tasks[Name]> | undefined>;
}
