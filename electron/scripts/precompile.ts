// Writes the worker's bytecode, under the flags with which `check` and `build` run it.
import { writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { tuneForShortRun } from '../cli/v8-flags';
import { WORKER_BYTECODE, workerProgram } from '../workspace/convert/precompiled';

tuneForShortRun();
// Otherwise V8 compiles a function only when it is first called.
setFlagsFromString('--no-lazy');
const program = workerProgram();
setFlagsFromString('--lazy');
writeFileSync(WORKER_BYTECODE, program.createCachedData());
