// Node aborts the whole process if a worker is terminated while it sets up a zlib stream, so the two take turns.
import { type Worker, workerData } from 'node:worker_threads';

const SHIELDED = 1;
const STOPPING = 2;
const RETRY_MS = 20;

/** Goes to a worker as its `workerData`. */
export interface StopSwitch {
  stopState: Int32Array;
}

export const stopSwitch = (): StopSwitch => ({ stopState: new Int32Array(new SharedArrayBuffer(4)) });

/** Terminates a busy worker, as soon as it is outside `shielded`. */
export function stopWorker(worker: Worker, its: StopSwitch): void {
  if (Atomics.or(its.stopState, 0, STOPPING) & SHIELDED) setTimeout(stopWorker, RETRY_MS, worker, its);
  else void worker.terminate();
}

/** Does work in which this thread is not stopped. Every call to zlib goes through it. */
export function shielded<Result>(work: () => Result): Result {
  const state = (workerData as Partial<StopSwitch> | null)?.stopState;
  if (!state) return work();
  // Once it is being stopped, it waits here for the end.
  if (Atomics.compareExchange(state, 0, 0, SHIELDED) === STOPPING) Atomics.wait(state, 0, STOPPING);
  try {
    return work();
  } finally {
    Atomics.and(state, 0, ~SHIELDED);
  }
}
