// Compiling the worker's code is a tenth of a small build's work, so it is done once, when Diptych itself is built.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { installedPath } from '../installation';

export const WORKER_SCRIPT = installedPath('dist/worker.cjs');
export const WORKER_BYTECODE = installedPath('dist/worker.bytecode');

/** V8 passes over bytecode that another version made, or one with other flags, and compiles the script as usual. */
export const workerProgram = (cachedData?: Buffer): Script =>
  new Script(`(function (require, __filename) {${readFileSync(WORKER_SCRIPT, 'utf8')}\n})`, {
    // The bytecode keeps this name, so it is not the path on the machine that built it.
    filename: 'worker.cjs',
    cachedData,
  });
