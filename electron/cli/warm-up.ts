import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { startWorkers } from '../workspace/convert/workers';

const QUICKER_OPTIMISING = [
  '--interrupt-budget=250000',
  '--no-turbo-inlining',
  '--no-turbo-escape',
  '--no-turbo-loop-peeling',
  '--no-turbo-loop-variable',
  '--semi-space-growth-factor=16',
];

/** For a command that is about to convert a project: the workers load their code while this thread loads its own. */
export function warmUp(_: Command, command: Command): void {
  // In a run of seconds, Node 20's V8 spends a third of its time optimising code that hardly runs again. Others have
  // no such flag, and complain of it.
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString(QUICKER_OPTIMISING.join(' '));
  // With a cache, one is often enough, and a second would only take a core from this thread.
  startWorkers(command.opts().cache ? 1 : 2);
}
