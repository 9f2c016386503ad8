import { expect, test, vi } from 'vitest';
import { moveFile } from '#electron/workspace/disk/move';

const failingOnce = (code) =>
  vi.fn().mockImplementationOnce(() => {
    throw Object.assign(new Error(code), { code });
  });

test('on Windows, a file that is open elsewhere is waited for', () => {
  const rename = failingOnce('EPERM');
  moveFile('draft', 'pack', 'win32', rename);
  expect(rename).toHaveBeenCalledTimes(2);
});

test.each([
  ['linux', 'EPERM'],
  ['win32', 'ENOENT'],
])('on %s, %s fails at once', (platform, code) => {
  expect(() => moveFile('draft', 'pack', platform, failingOnce(code))).toThrow(code);
});
