import { sshdLack } from './ssh-host';

/** Vitest counts skipped tests without naming them, so this says why after the run. */
export function teardown() {
  if (!process.env.DIPTYCH_CORPUS) console.log('The tests on real models were skipped: DIPTYCH_CORPUS is not set.');
  if (sshdLack) console.log(`The tests of SFTP were skipped: ${sshdLack}.`);
}
