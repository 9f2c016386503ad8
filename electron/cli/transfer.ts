import type { InstallProgress } from '#core/install/outcome';
import { describeFailure } from '../workspace/failure';
import type { InstallOptions } from '../workspace/server/install';
import { withProgress } from './print/progress';
import { printError } from './print/terminal';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;
const LABELS: Record<InstallProgress['phase'], string> = {
  reading: 'Reading the server',
  sending: 'Sending',
  checking: 'Backing up',
  placing: 'Putting in place',
};

/** Shows the work's progress. Ctrl+C cancels it, and ends the process once it is taken back; a second one, at once. */
export async function transfer<Result>(
  work: (options: Pick<InstallOptions, 'signal' | 'onProgress'>) => Promise<Result>,
): Promise<Result> {
  const cancel = new AbortController();
  let now: InstallProgress = { phase: 'reading', fraction: 0 };
  let received: NodeJS.Signals | undefined;
  const stopListening = (): void => STOP_SIGNALS.forEach((signal) => process.off(signal, stop));
  function stop(signal: NodeJS.Signals): void {
    received = signal;
    stopListening();
    cancel.abort();
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    const working = work({ signal: cancel.signal, onProgress: (progress) => (now = progress) });
    return await withProgress(
      () => LABELS[now.phase],
      () => [Math.floor(100 * now.fraction), 100],
      working,
    );
  } catch (error) {
    if (!received) throw error;
    printError(error === cancel.signal.reason ? 'Cancelled. Nothing was changed.' : describeFailure(error));
    process.kill(process.pid, received);
    throw error;
  } finally {
    stopListening();
    // It came too late to cancel, so the result is told first.
    if (received) setImmediate(() => process.kill(process.pid, received));
  }
}
