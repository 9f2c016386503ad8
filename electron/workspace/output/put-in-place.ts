// The only step of a build that changes what is in the output folder, and so as short as it can be.
import { mkdirSync, rmSync, rmdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { OUTPUT } from '#core/files/output-names';
import { folderOf } from '#core/files/paths';
import { moveFile } from '../disk/move';

const ORDER = [OUTPUT.unpacked, OUTPUT.serverModels, OUTPUT.mcpack, OUTPUT.zip];
/** Ctrl+C, and the system's request to stop. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** What happens to one file of the output folder. */
export interface Step {
  /** From the output folder. */
  name: string;
  /** The file that takes its place. Without one, it is removed. */
  draft?: string;
}

/** Takes the steps under a journal, from which the next build can tell whose each file is. `drafts` holds it, and the report. */
export function putInPlace(out: string, drafts: string, steps: Step[]): Promise<void> {
  const madeFolders = new Set(['']);
  function take({ name, draft }: Step): void {
    if (draft === undefined) return remove(out, name);
    const folder = folderOf(name);
    if (!madeFolders.has(folder)) mkdirSync(join(out, folder), { recursive: true });
    madeFolders.add(folder);
    moveFile(draft, join(out, name));
  }

  const ordered = steps.toSorted((a, b) => turnOf(a) - turnOf(b));
  return uninterrupted(async () => {
    moveFile(join(drafts, OUTPUT.journal), join(out, OUTPUT.journal));
    for (const step of ordered) {
      take(step);
      // These can be many thousands, and the studio has other work.
      if (step.name.startsWith(OUTPUT.unpacked)) await nextTurn();
    }
    moveFile(join(drafts, OUTPUT.report), join(out, OUTPUT.report));
    await rm(join(out, OUTPUT.journal));
  });
}

/**
 * A server's models must match its packs, so nothing comes between them, and whoever watches the zip finds the rest
 * ready. In each folder removals go first: on a disk that ignores case, a later one could take the new file.
 */
function turnOf({ name, draft }: Step): number {
  return 2 * ORDER.findIndex((output) => name.startsWith(output)) + (draft === undefined ? 0 : 1);
}

/** With the folders that this empties. */
function remove(out: string, name: string): void {
  rmSync(join(out, name), { force: true });
  try {
    for (let folder = folderOf(name); folder; folder = folderOf(folder)) rmdirSync(join(out, folder));
  } catch {
    // It is not empty.
  }
}

/** A request to stop the process waits until the work is done. */
async function uninterrupted(work: () => Promise<void>): Promise<void> {
  let received: NodeJS.Signals | undefined;
  const postpone = (signal: NodeJS.Signals): void => void (received = signal);
  for (const signal of STOP_SIGNALS) process.on(signal, postpone);
  try {
    await work();
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, postpone);
    if (received) process.kill(process.pid, received);
  }
}
