import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '#core/files/text';
import { allowedFoldersOf, resolveInside } from '#electron/workspace/disk/bounds';
import { diskFiles } from '#electron/workspace/disk/files';
import { put } from '#test/support/cli';
import { projectForTest } from '#test/support/studio-client';

test.each([
  ['Mobs/Fox.json', 'Mobs/Fox.json'],
  ['mobs/FOX.JSON', 'Mobs/Fox.json'],
  ['mobs/./particles/../fox.json', 'Mobs/Fox.json'],
  ['cafe\u0301.png', 'caf\u00e9.png'],
  ['Mobs', undefined],
  ['Mobs/Fox.json/more', undefined],
  ['absent.json', undefined],
])('%s is found as %s', (wanted, found) => {
  const project = projectForTest({ 'Mobs/Fox.json': '', 'caf\u00e9.png': '' });
  expect(diskFiles(allowedFoldersOf(project.root)).read(wanted)?.path).toBe(found);
});

test('unsaved text comes first, in any letter case', () => {
  const project = projectForTest({ 'Fox.json': 'saved' });
  const files = diskFiles(allowedFoldersOf(project.root), new Map([['Fox.json', 'unsaved']]));
  expect(textOf(files.read('fox.json').bytes)).toBe('unsaved');
});

test('no path leads out of the project without consent', () => {
  const project = projectForTest();
  const outside = join(project.home, 'outside');
  put(join(outside, 'a.txt'), '');
  symlinkSync(outside, project.path('link'), 'junction');
  const bounds = allowedFoldersOf(project.root);
  for (const path of ['../outside/a.txt', join(outside, 'a.txt'), 'link/a.txt']) {
    expect([diskFiles(bounds).read(path), resolveInside(bounds, path)]).toEqual([undefined, undefined]);
  }
  expect(diskFiles(allowedFoldersOf(project.root, [outside])).read('link/a.txt').path).toBe('link/a.txt');
});
