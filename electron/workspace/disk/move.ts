import { renameSync } from 'node:fs';
import { codeOf } from '../failure';

const IN_USE = new Set(['EPERM', 'EACCES', 'EBUSY']);
const RETRY_DELAYS_MS = [20, 50, 100, 200, 400, 800, 1600];

/**
 * Moves a file in one step, over any that is there. Windows refuses while a server, a virus scanner or one of our own
 * workers has either open, so there it tries for a few seconds.
 */
export function moveFile(from: string, to: string, platform = process.platform, rename = renameSync): void {
  for (const delay of platform === 'win32' ? RETRY_DELAYS_MS : []) {
    try {
      return rename(from, to);
    } catch (error) {
      if (!IN_USE.has(codeOf(error))) throw error;
      pause(delay);
    }
  }
  rename(from, to);
}

function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
