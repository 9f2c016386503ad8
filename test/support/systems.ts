import { test } from 'vitest';

export const isWindows = process.platform === 'win32';

/** A test that Windows cannot run. There it is skipped, and says what the system lacks. */
export function testUnlessWindows(lack, name, body) {
  if (isWindows) test.skip(`${name} (skipped: Windows has no ${lack})`, body);
  else test(name, body);
}
