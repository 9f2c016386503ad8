import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { CLI, put, runCli } from '#test/support/cli';
import { animationOf, modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';
import { testUnlessWindows } from '#test/support/systems';

/** No file may pass 512 bytes. */
const cramped = (project, args, redirect = '') =>
  runCli(project, args, { command: ['sh', '-c', `ulimit -f 1 && exec "$@" ${redirect}`, 'sh', process.execPath, CLI] });

testUnlessWindows('ulimit', 'output that does not fit is status 2, with one line', async () => {
  const walker = modelOf({ animations: [animationOf('walk', { length: 2 })] });
  const project = projectForTest({ 'm.bbmodel': walker, 'a.bbmodel': '', 'b.bbmodel': '' });
  const toFile = `> "${join(project.home, 'printed')}"`;
  const simulate = ['simulate', project.path('m.bbmodel'), '--view', 'java', '--json'];
  for (const args of [['check', project.root, '--json'], simulate, ['--help']]) {
    const { status, stderr } = await cramped(project, args, toFile);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^diptych: Cannot write to standard output: .*\n$/)]);
  }
  expect((await cramped(project, ['check', project.root], `${toFile} 2>&1`)).status).toBe(2);
});

testUnlessWindows('ulimit', 'a page or a sample that does not fit leaves the folder as it was', async () => {
  const project = projectForTest({ 'm.bbmodel': modelOf() });
  const page = join(project.out, 'drift.html');
  put(page, 'the last report');
  expect((await cramped(project, ['compare', project.root, '--html', page])).status).toBe(2);
  expect([readdirSync(project.out), readFileSync(page, 'utf8')]).toEqual([['drift.html'], 'the last report']);

  const { status, stderr } = await cramped(project, ['studio', '--browser', '--no-open']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Cannot copy the sample')]);
  expect(readdirSync(project.env.DIPTYCH_CONFIG)).toEqual([]);
});
