import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build, runCli } from '#test/support/cli';
import { modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';

const projectWith = (settings) => projectForTest({ 'm.bbmodel': modelOf(), 'project.diptych': settings });

test('compacting bakes, and cannot share a server with baking alone', async () => {
  const project = projectWith('profiles = { small = { compact = true } plain = { bake = true } }');
  expect((await build(project, '--all-profiles')).codes).toContain('profiles-differ-in-bake');
  expect(existsSync(join(project.out, 'small', 'models', 'm.fmmodel'))).toBe(true);
});

test.each([
  ['build', 'minecraft = "1.21.10"', 'the oldest client to serve is 1.21.10'],
  ['check', 'server = { pack = "own" }', 'needs Diptych’s pack'],
  ['compare', 'minecraft = "1.21.4"', 'from 1.21.11'],
  ['simulate', 'server = { pack = "own" }', 'needs Diptych’s pack'],
])('%s refuses --compact with %s', async (command, settings, reason) => {
  const project = projectWith(settings);
  const target = command === 'simulate' ? [project.path('m.bbmodel'), '--view', 'java'] : [project.root];
  const out = command === 'build' ? ['--out', project.out] : [];
  const { status, stderr } = await runCli(project, [command, ...target, ...out, '--compact']);
  expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
});
