import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { codeOf, describeFailure } from '../failure';

/** More would cost memory, and gain little. */
const MOST_WORKERS = 8;
/** While this many tasks wait for each worker, each holds one in reserve, so that it never waits for this thread. */
const LONG_QUEUE = 8;
const IDLE_MS = 60_000;

export interface PoolOptions {
  /** A script that answers each message with one `Reply`. */
  script: string;
  size?: number;
  /** Of each worker's heap. */
  megabytes?: number;
}

export interface TaskOptions {
  /** Goes before all that is waiting. */
  urgent?: boolean;
  /** Asked when the task's turn comes. If the answer is no, it gives nothing. */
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
  resolve(result: unknown): void;
  reject(error: TaskFailed): void;
}

/** Worker threads that start on demand, are replaced when they die, and keep no process alive while idle. */
export class WorkerPool {
  private readonly waiting: Task[] = [];
  /** Each worker's tasks, the running one first. */
  private readonly busy = new Map<Worker, Task[]>();
  private readonly idle: Worker[] = [];
  private readonly size: number;
  private idleTimer?: NodeJS.Timeout;

  constructor(private readonly options: PoolOptions) {
    this.size = options.size ?? Math.min(availableParallelism(), MOST_WORKERS);
  }

  run(message: unknown, options: TaskOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.waiting[options.urgent ? 'unshift' : 'push']({ ...options, message, resolve, reject });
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

  private dispatch(): void {
    while (this.waiting.length > 0) {
      const isFull = this.busy.size >= this.size;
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
    }
  }

  private takerOfReserve(): Worker | undefined {
    if (this.waiting.length < LONG_QUEUE * this.size) return undefined;
    return [...this.busy].find(([, tasks]) => tasks.length === 1)?.[0];
  }

  private start(): Worker {
    const { script, megabytes = 2048 } = this.options;
    const worker = new Worker(script, { resourceLimits: { maxOldGenerationSizeMb: megabytes } });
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
    this.idleTimer = setTimeout(() => this.idle.splice(1).forEach((spare) => void spare.terminate()), IDLE_MS).unref();
  }

  private died(worker: Worker, cause: unknown): void {
    const [task, ...reserve] = this.busy.get(worker) ?? [];
    this.waiting.unshift(...reserve);
    this.busy.delete(worker);
    if (this.idle.includes(worker)) this.idle.splice(this.idle.indexOf(worker), 1);

    const outOfMemory = codeOf(cause) === 'ERR_WORKER_OUT_OF_MEMORY';
    // A crash may be no fault of the task's, so it gets one more try.
    if (task && !task.retried && !outOfMemory) this.waiting.unshift({ ...task, retried: true });
    else task?.reject(new TaskFailed(describeFailure(cause), outOfMemory));
    this.dispatch();
  }
}
