import { setImmediate as nextTurn } from 'node:timers/promises';

/** Ctrl+C, and the system's request to stop. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** A request to stop the process waits until the work is done. */
export async function uninterrupted(work: () => Promise<void>): Promise<void> {
  let received: NodeJS.Signals | undefined;
  const postpone = (signal: NodeJS.Signals): void => void (received = signal);
  for (const signal of STOP_SIGNALS) process.on(signal, postpone);
  try {
    await work();
  } finally {
    // A signal is heard only when the event loop next polls, which is certain between two of its turns.
    await nextTurn();
    await nextTurn();
    for (const signal of STOP_SIGNALS) process.off(signal, postpone);
    if (received) process.kill(process.pid, received);
  }
}
