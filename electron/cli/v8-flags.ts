import { setFlagsFromString } from 'node:v8';

// Only flags that V8 reads afresh for each job or worker. Some others, such as --single-threaded-gc, crash a running heap.
const QUICKER_OPTIMISING = [
  '--interrupt-budget=700000',
  '--interrupt-budget-factor-for-feedback-allocation=2',
  '--max-inlined-bytecode-size=60',
  '--max-inlined-bytecode-size-cumulative=200',
  '--no-turbo-inline-array-builtins',
  '--no-turbo-escape',
  '--no-turbo-load-elimination',
  '--no-turbo-store-elimination',
  '--no-turbo-loop-peeling',
  '--no-turbo-loop-variable',
];
/** The workers keep every core busy, so none is free to help with a collection. */
const LESS_COLLECTING = [
  '--semi-space-growth-factor=16',
  '--initial-old-space-size=96',
  '--no-parallel-scavenge',
  '--no-concurrent-array-buffer-sweeping',
];

/** In a run of seconds, Node 20's V8 spends a third of its time optimising code that hardly runs again. */
export function tuneForShortRun(): void {
  // Others have no such flag, and complain of it.
  if (process.versions.v8.startsWith('11.3.'))
    setFlagsFromString([...QUICKER_OPTIMISING, ...LESS_COLLECTING].join(' '));
}
