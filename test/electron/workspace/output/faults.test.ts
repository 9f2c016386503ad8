// Whatever goes wrong, there is a clear message and the last pack is whole.
import { chmodSync, cpSync, existsSync, readdirSync, rmSync, symlinkSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { OUTPUT } from '#core/files/output-names';
import { claimFolder } from '#electron/workspace/output/claim';
import { writeOutput } from '#electron/workspace/output/write';
import { CLI, MCPACK, ZIP, build, put, readZip, runCli, snapshotOf, startCli } from '#test/support/cli';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';
import { testUnlessWindows } from '#test/support/systems';

const names = Array.from({ length: 300 }, (_, i) => `part${i}`);
const manyBones = modelOf({
  elements: names.map((name) => cubeOf(name)),
  outliner: names.map((name) => groupOf(name, [name])),
});

/** A project that has been built, and has grown since. */
async function builtProject() {
  const project = projectForTest({ 'm.bbmodel': modelOf() });
  await build(project);
  project.write({ 'many.bbmodel': manyBones });
  return { project, lastBuild: snapshotOf(project.out), args: ['build', project.root, '--out', project.out] };
}

test('a build that is killed while it drafts', async () => {
  const { project, args } = await builtProject();
  const run = startCli(project, [...args, '--unpacked']);
  const watcher = watch(project.out, (_, name) => name?.startsWith('.diptych-build-') && run.child.kill('SIGKILL'));
  await run.ended;
  watcher.close();
  expect(readZip(project.out, ZIP).paths).toContain('assets/freeminecraftmodels/items/m/body.json');

  expect((await build(project)).status).toBe(0);
  expect(Object.keys(snapshotOf(project.out)).sort()).toEqual([MCPACK, ZIP, 'report.json']);
});

/** Bakes, and gets the signal just as the file whose path has this ending is to move into place. */
function bakeUntil(project, args, ending, signal) {
  const script = join(project.home, 'interrupt.cjs');
  put(
    script,
    `const fs = require('node:fs');
     const { renameSync } = fs;
     fs.renameSync = (from, to) => {
       if (to.endsWith('${ending}')) process.kill(process.pid, '${signal}');
       renameSync(from, to);
     };`,
  );
  return runCli(project, [...args, '--bake', '--unpacked'], { command: [process.execPath, '-r', script, CLI] });
}

test('a build that is killed while its files move into place', async () => {
  const { project, lastBuild, args } = await builtProject();
  await bakeUntil(project, args, 'many.fmmodel', 'SIGKILL');
  expect(snapshotOf(project.out)).toMatchObject(lastBuild);
  expect(existsSync(join(project.out, 'FreeMinecraftModels/pack.png')), 'the unpacked pack went first').toBe(true);

  await bakeUntil(project, args, ZIP, 'SIGKILL');
  expect(snapshotOf(project.out)).toMatchObject({ [ZIP]: lastBuild[ZIP], 'models/many.fmmodel': expect.any(String) });

  rmSync(project.path('many.bbmodel'));
  const { files } = await build(project, '--bake');
  expect(Object.keys(snapshotOf(project.out)).sort()).toEqual([MCPACK, ZIP, 'models/m.fmmodel', 'report.json']);
  rmSync(project.out, { recursive: true });
  expect((await build(project, '--bake')).files).toEqual(files);
});

testUnlessWindows('way to send Ctrl+C', 'Ctrl+C waits until every file has moved into place', async () => {
  const { project, args } = await builtProject();
  const { child } = await bakeUntil(project, args, 'many.fmmodel', 'SIGINT');
  expect(child.signalCode).toBe('SIGINT');
  expect(readZip(project.out, ZIP).paths).toContain('assets/freeminecraftmodels/items/many/part0.json');
  expect(existsSync(join(project.out, OUTPUT.journal))).toBe(false);
});

testUnlessWindows('ulimit', 'a disk that runs out of room', async () => {
  const { project, lastBuild, args } = await builtProject();
  const command = ['sh', '-c', 'ulimit -f 40 && exec "$@"', 'sh', process.execPath, CLI];
  const { status, stderr } = await runCli(project, args, { command });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^diptych: Cannot write to .*no room.*\n$/)]);
  expect(snapshotOf(project.out)).toEqual(lastBuild);
});

testUnlessWindows('file modes', 'a read-only output folder', async () => {
  const { project, lastBuild, args } = await builtProject();
  // Permissions do not bind root, so the build runs as nobody, from a copy that nobody can read.
  const copy = join(project.home, 'diptych');
  for (const path of ['dist', 'resources/icons', 'package.json']) cpSync(path, join(copy, path), { recursive: true });
  put(join(copy, 'as-nobody.cjs'), 'if (process.getuid() === 0) process.setuid(65534);');
  chmodSync(project.home, 0o755);
  chmodSync(project.out, 0o555);
  onTestFinished(() => chmodSync(project.out, 0o755));

  const command = [process.execPath, '-r', join(copy, 'as-nobody.cjs'), join(copy, 'dist/cli.cjs')];
  const { status, stderr } = await runCli(project, args, { command });
  expect([status, stderr]).toEqual([2, `diptych: Cannot write to ${project.out}: permission was denied.\n`]);
  expect(snapshotOf(project.out)).toEqual(lastBuild);
});

test('an output folder that vanishes during a build, or before the next', async () => {
  const { project } = await builtProject();
  function* files() {
    yield { name: ZIP, content: Uint8Array.of(1) };
    rmSync(project.out, { recursive: true });
    yield { name: MCPACK, content: Uint8Array.of(2) };
  }
  await expect(writeOutput(project.out, { files: files() })).rejects.toThrow(
    `Cannot write to ${project.out}: it has vanished.`,
  );
  expect(await build(project)).toMatchObject({ status: 0, written: true });
});

test('a cancel is heard among files that have not changed', async () => {
  const { out } = projectForTest();
  const files = [ZIP, ...names.map((name) => OUTPUT.unpacked + name)].map((name) => ({
    name,
    content: Uint8Array.of(1),
  }));
  await writeOutput(out, { files, report: (written) => ({ files: written, diagnostics: [] }) });

  const cancellation = new AbortController();
  const rest = files.values();
  function* cancelledSoon() {
    setImmediate(() => cancellation.abort());
    yield* rest;
  }
  await expect(writeOutput(out, { files: cancelledSoon(), signal: cancellation.signal })).rejects.toThrow('aborted');
  expect([...rest].length).toBeGreaterThan(0);
});

test('a second build into a folder that one is writing', async () => {
  const { project, lastBuild } = await builtProject();
  const claim = await claimFolder(project.out);
  expect(await build(project)).toMatchObject({ status: 2, error: expect.stringContaining('Another build is writing') });
  await claim.release();
  expect(snapshotOf(project.out)).toEqual(lastBuild);

  const together = await Promise.all([build(project, '--unpacked'), build(project, '--minecraft', '1.21.4')]);
  expect(together.some(({ written }) => written)).toBe(true);
  expect((await build(project)).status).toBe(0);
  expect(readdirSync(project.out).sort()).toEqual([MCPACK, ZIP, 'report.json']);
});

test('a worker that runs out of memory costs one model', async () => {
  const keys = Array.from({ length: 150_000 }, (_, i) => keyOf('rotation', i / 100, [i, 0, 0]));
  const heavy = modelOf({ animations: [animationOf('idle', { length: 1500, tracks: { body: keys } })] });
  const project = projectForTest({ 'heavy.bbmodel': heavy, 'light.bbmodel': modelOf() });
  const args = ['build', project.root, '--out', project.out, '--json'];
  const { status, stdout } = await runCli(project, args, { env: { DIPTYCH_WORKER_MB: '48' } });
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      models: [{ id: 'light' }],
      diagnostics: [{ file: 'heavy.bbmodel', message: expect.stringContaining('out of memory') }],
    },
  ]);
});

testUnlessWindows('file links', 'loops of symbolic links', async () => {
  const project = projectForTest({ 'mobs/m.bbmodel': modelOf() });
  symlinkSync('..', project.path('mobs/up'));
  symlinkSync('mobs', project.path('alias'));
  symlinkSync('self.bbmodel', project.path('self.bbmodel'));
  const { models, diagnostics } = await build(project);
  expect(models).toMatchObject([{ file: 'mobs/m.bbmodel' }]);
  expect(diagnostics).toMatchObject([{ file: 'self.bbmodel', message: expect.stringContaining('loop') }]);
});
