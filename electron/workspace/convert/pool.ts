import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { codeOf, describeFailure } from '../failure';
import { type StopSwitch, stopSwitch, stopWorker } from './stopping';

/** More would cost memory, and gain little. */
const MOST_WORKERS = 8;
/** While this many tasks wait for each worker, each holds one in reserve, so that it never waits for this thread. */
const LONG_QUEUE = 8;
const IDLE_MS = 60_000;
/** Between reviews. Most tasks end sooner, and a new worker takes about as long to start. */
const REVIEW_MS = 250;

export interface PoolOptions {
  /** A script that answers each message with one `Reply`. */
  script: string;
  size?: number;
  /** How many more may start, for urgent tasks that slow ones hold up. */
  spares?: number;
  /** Of each worker's heap. */
  megabytes?: number;
}

export interface TaskOptions {
  /** Goes before all that is waiting. */
  urgent?: boolean;
  /** Asked when the task's turn comes, and while it runs. If the answer is no, it is stopped, and gives nothing. */
  wanted?: () => boolean;
}

export type Reply = { result: unknown } | { failure: string };

/** A task that threw, or whose worker died. */
export class TaskFailed extends Error {
  constructor(
    message: string,
    readonly outOfMemory = false,
  ) {
    super(message);
  }
}

interface Task extends TaskOptions {
  message: unknown;
  retried?: boolean;
  /** How many reviews have found it urgent and waiting, and how many running and unwanted. */
  heldUp: number;
  outdated: number;
  resolve(result: unknown): void;
  reject(error: TaskFailed): void;
}

/** Worker threads that start on demand, are replaced when they die, and keep no process alive while idle. */
export class WorkerPool {
  private readonly waiting: Task[] = [];
  /** Each worker's tasks, the running one first. */
  private readonly busy = new Map<Worker, Task[]>();
  private readonly idle: Worker[] = [];
  private readonly switches = new WeakMap<Worker, StopSwitch>();
  private readonly size: number;
  private reviewTimer?: NodeJS.Timeout;
  private idleTimer?: NodeJS.Timeout;

  constructor(private readonly options: PoolOptions) {
    this.size = options.size ?? Math.min(availableParallelism(), MOST_WORKERS);
  }

  run(message: unknown, options: TaskOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.waiting[options.urgent ? 'unshift' : 'push']({
        ...options,
        message,
        heldUp: 0,
        outdated: 0,
        resolve,
        reject,
      });
      this.dispatch();
    });
  }

  /** Starts the first workers before there is work for them. */
  warmUp(count: number): void {
    while (this.idle.length + this.busy.size < Math.min(this.size, count)) {
      this.idle.push(this.start());
      this.idle.at(-1)!.unref();
    }
  }

  /** Ends the idle workers, but for `kept` of them. Others start if there is more work. */
  dismissIdle(kept = 0): void {
    for (const worker of this.idle.splice(kept)) void worker.terminate();
  }

  private dispatch(): void {
    while (this.waiting.length > 0) {
      const spares = this.waiting[0]!.heldUp > 1 ? (this.options.spares ?? 0) : 0;
      const isFull = this.busy.size >= this.size + spares;
      const taker = isFull ? this.takerOfReserve() : undefined;
      if (isFull && !taker) return;
      const task = this.waiting.shift()!;
      if (task.wanted?.() === false) {
        task.resolve(undefined);
        continue;
      }
      const worker = taker ?? this.idle.pop() ?? this.start();
      this.busy.set(worker, [...(this.busy.get(worker) ?? []), task]);
      worker.ref();
      worker.postMessage(task.message);
      this.reviewTimer ??= setInterval(() => this.review(), REVIEW_MS).unref();
    }
  }

  /** It acts only on what the review before it found too, so that a quick task is left to finish. */
  private review(): void {
    for (const task of this.waiting) if (task.urgent) task.heldUp++;
    for (const [worker, [task]] of this.busy) {
      if (task!.wanted?.() === false && ++task!.outdated > 1) this.cancel(worker);
    }
    this.dispatch();
    if (this.busy.size > 0) return;
    clearInterval(this.reviewTimer);
    this.reviewTimer = undefined;
  }

  private cancel(worker: Worker): void {
    this.retire(worker)!.resolve(undefined);
    stopWorker(worker.removeAllListeners('message'), this.switches.get(worker)!);
  }

  /** Gives the task that it was running. Its reserve waits again. */
  private retire(worker: Worker): Task | undefined {
    const [task, ...reserve] = this.busy.get(worker) ?? [];
    this.waiting.unshift(...reserve);
    this.busy.delete(worker);
    if (this.idle.includes(worker)) this.idle.splice(this.idle.indexOf(worker), 1);
    return task;
  }

  private takerOfReserve(): Worker | undefined {
    if (this.waiting.length < LONG_QUEUE * this.size) return undefined;
    return [...this.busy].find(([, tasks]) => tasks.length === 1)?.[0];
  }

  private start(): Worker {
    const { script, megabytes = 2048 } = this.options;
    const workerData = stopSwitch();
    const worker = new Worker(script, { workerData, resourceLimits: { maxOldGenerationSizeMb: megabytes } });
    this.switches.set(worker, workerData);
    let cause: unknown = new Error('its worker stopped');
    worker.on('message', (reply: Reply) => this.answered(worker, reply));
    worker.on('error', (error) => (cause = error));
    worker.on('exit', () => this.died(worker, cause));
    return worker;
  }

  private answered(worker: Worker, reply: Reply): void {
    const tasks = this.busy.get(worker)!;
    const task = tasks.shift()!;
    if (tasks.length === 0) this.rest(worker);
    if ('failure' in reply) task.reject(new TaskFailed(reply.failure));
    else task.resolve(reply.result);
    this.dispatch();
  }

  private rest(worker: Worker): void {
    this.busy.delete(worker);
    worker.unref();
    this.idle.push(worker);
    clearTimeout(this.idleTimer);
    // One stays warm, for the next save.
    this.idleTimer = setTimeout(() => this.dismissIdle(1), IDLE_MS).unref();
  }

  private died(worker: Worker, cause: unknown): void {
    const task = this.retire(worker);
    const outOfMemory = codeOf(cause) === 'ERR_WORKER_OUT_OF_MEMORY';
    // A crash may be no fault of the task's, so it gets one more try.
    if (task && !task.retried && !outOfMemory) this.waiting.unshift({ ...task, retried: true });
    else task?.reject(new TaskFailed(describeFailure(cause), outOfMemory));
    this.dispatch();
  }
}
