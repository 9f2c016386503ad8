import { setFlagsFromString } from 'node:v8';

const QUICKER_OPTIMISING = [
  '--interrupt-budget=250000',
  '--no-turbo-inlining',
  '--no-turbo-escape',
  '--no-turbo-loop-peeling',
  '--no-turbo-loop-variable',
  '--semi-space-growth-factor=16',
];

/** In a run of seconds, Node 20's V8 spends a third of its time optimising code that hardly runs again. */
export function tuneForShortRun(): void {
  // Others have no such flag, and complain of it.
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString(QUICKER_OPTIMISING.join(' '));
}
