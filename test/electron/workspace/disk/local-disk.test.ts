import { chownSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { allowedFoldersOf } from '#electron/workspace/disk/bounds';
import { boundedDisk, localDisk } from '#electron/workspace/disk/local-disk';
import { describeDisk } from '#test/support/disk-conformance';
import { projectForTest } from '#test/support/studio-client';

describeDisk('a local folder', localDisk);
describeDisk('a project', (root) => boundedDisk(allowedFoldersOf(root)));

test('a project’s disk writes nothing outside the project', async () => {
  const project = projectForTest({ 'a.txt': '' });
  mkdirSync(project.out);
  symlinkSync(project.out, project.path('away'), 'junction');
  const disk = boundedDisk(allowedFoldersOf(project.root));
  for (const path of ['away/file', '../file']) await expect(disk.create(path, [])).rejects.toThrow('leads out');
  await expect(disk.move('a.txt', 'away/a.txt')).rejects.toThrow('leads out');
  expect(readdirSync(project.out)).toEqual([]);
});

test('a file that root replaces keeps its owner', async ({ skip }) => {
  skip(process.getuid?.() !== 0, 'only root can give a file away');
  const project = projectForTest({ 'config.yml': '' });
  chownSync(project.path('config.yml'), 1234, 2345);
  await localDisk(project.root).create('draft', [], 'config.yml');
  expect(statSync(project.path('draft'))).toMatchObject({ uid: 1234, gid: 2345 });
});
