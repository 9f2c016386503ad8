import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { WORKER_BYTECODE, WORKER_SCRIPT, workerProgram } from './precompiled';

workerProgram(readFileSync(WORKER_BYTECODE)).runInThisContext()(createRequire(WORKER_SCRIPT), WORKER_SCRIPT);
