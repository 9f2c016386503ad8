import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tuneForShortRun } from '#electron/cli/v8-flags';
import { WORKER_BYTECODE, workerProgram } from '#electron/workspace/convert/precompiled';

test('V8 takes the built bytecode, under the command line’s flags', () => {
  tuneForShortRun();
  expect(workerProgram(readFileSync(WORKER_BYTECODE)).cachedDataRejected).toBe(false);
});

test('the bytecode holds no path of the machine that built it', () => {
  expect(readFileSync(WORKER_BYTECODE).includes(process.cwd())).toBe(false);
});
