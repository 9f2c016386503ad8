import { readdirSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCached, trimCache, writeCached } from '#electron/workspace/convert/cache';
import { projectForTest } from '#test/support/studio-client';

test('past its limit the cache drops what was used longest ago, and nobody else’s files', () => {
  const folder = projectForTest({ 'notes.txt': 'x'.repeat(9000) });
  const [oldest, older, newest] = ['a', 'b', 'c'].map((digit) => digit.repeat(40));
  for (const [age, key] of [newest, older, oldest].entries()) {
    writeCached(folder.root, key, new Uint8Array(1000));
    utimesSync(folder.path(`${key}.model`), 1000 - age, 1000 - age);
  }
  expect(readCached(folder.root, oldest)).toEqual(new Uint8Array(1000));
  trimCache(folder.root, 2500, 2 ** 20);
  expect(readdirSync(folder.root), 'within its slack').toContain(`${older}.model`);
  trimCache(folder.root, 2500, 2000);
  expect(readdirSync(folder.root).sort()).toEqual([`${oldest}.model`, `${newest}.model`, 'notes.txt']);
});
