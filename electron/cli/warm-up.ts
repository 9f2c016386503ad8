import type { Command } from 'commander';
import { startWorkers } from '../workspace/convert/workers';
import { tuneForShortRun } from './v8-flags';

/** For a command that is about to convert a project: the workers load their code while this thread loads its own. */
export function warmUp(_: Command, command: Command): void {
  tuneForShortRun();
  // With a cache, one is often enough, and a second would only take a core from this thread.
  startWorkers(command.opts().cache ? 1 : 2);
}
