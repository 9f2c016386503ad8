import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, build, check, put, runCli, snapshotOf, startCli } from '#test/support/cli';
import { MODELS, ORDER, PACK, inModels, installing, modelText } from '#test/support/install';
import { eventually } from '#test/support/live-project';

const [FOX, TALL] = [modelText(), modelText(8)];

function commands(projectFiles, serverFiles) {
  const { project, server } = installing(projectFiles, serverFiles);
  const run = (args, options) => runCli(project, [...args, '--server', server.root], options);
  return { project, server, run };
}

test('install and rollback tell what changed, and check and build say when the server is out of date', async () => {
  const { project, server, run } = commands({ 'fox.bbmodel': FOX });
  const before = server.tree();
  const outOfDate = async (command, ...flags) =>
    (await command(project, '--server', server.root, ...flags)).codes.filter((code) => code === 'server-out-of-date')
      .length;
  expect(await outOfDate(build)).toBe(1);
  expect((await run(['install', project.root, '--dry-run'])).stdout).toContain(`add      ${MODELS}fox.bbmodel`);
  expect(server.tree()).toEqual(before);

  const installed = JSON.parse((await run(['install', project.root, '--json'])).stdout);
  expect(installed).toMatchObject({
    models: [{ id: 'fox' }],
    added: [`${MODELS}fox.bbmodel`, PACK],
    replaced: [ORDER],
  });
  expect([await outOfDate(check), await outOfDate(check, '--bake')]).toEqual([0, 1]);

  expect((await run(['rollback'])).stdout).toMatch(/Rolled back[^]*fmm reload/);
  expect(server.tree()).toEqual(before);
});

test('a folder that is no server is status 2, and --strict installs nothing that has errors', async () => {
  const { project, server, run } = commands({ 'fox.bbmodel': FOX, 'bad.bbmodel': '{' });
  const noServer = await runCli(project, ['install', project.root, '--server', project.root]);
  expect(noServer).toMatchObject({ status: 2, stderr: expect.stringContaining('server.properties') });
  expect([(await run(['install', project.root, '--strict'])).status, server.models()]).toEqual([1, {}]);
});

test('pull copies models and companions, and only into an empty folder', async () => {
  const { project, run } = commands({}, inModels({ 'mobs/fox.bbmodel': FOX, 'mobs/fox.yml': 'a: 1', 'notes.txt': '' }));
  const { stdout } = await run(['pull', project.out, '--json']);
  expect(JSON.parse(stdout).added).toEqual(['mobs/fox.bbmodel', 'mobs/fox.yml']);
  const pulled = snapshotOf(project.out);
  expect([readdirSync(project.out), pulled['mobs/fox.bbmodel']]).toEqual([['mobs'], btoa(FOX)]);
  expect([(await run(['pull', project.out])).status, snapshotOf(project.out)]).toEqual([2, pulled]);
});

test('--watch installs each change, but no save that is half done', async () => {
  const { project, server } = commands({ 'fox.bbmodel': FOX, 'notes.yml': 'a: 1' });
  const watching = startCli(project, ['install', project.root, '--server', server.root, '--watch']);
  await eventually(() => watching.stdout).toContain('Watching');
  project.write({ 'notes.yml': 'a: 2' });
  await eventually(() => watching.stdout).toContain(`replace  ${MODELS}notes.yml`);
  project.write({ 'fox.bbmodel': TALL.slice(0, 50), 'notes.yml': 'a: 3' });
  await eventually(() => watching.stdout).toContain('Nothing was installed, since fox.bbmodel cannot be read');
  expect(server.models()).toEqual({ 'fox.bbmodel': FOX, 'notes.yml': 'a: 2' });
  project.write({ 'fox.bbmodel': TALL });
  await eventually(() => watching.stdout).toContain(`replace  ${MODELS}fox.bbmodel`);
});

test.each(['install', 'rollback'])('after a real kill between two files, %s completes', async (command) => {
  const { project, server, run } = commands({ 'fox.bbmodel': FOX }, inModels({ 'old/fox.bbmodel': TALL }));
  const before = server.tree();
  const killer = join(project.home, 'killer.cjs');
  put(
    killer,
    `const fs = require('node:fs'), { renameSync } = fs;
     fs.renameSync = (from, to) => to.endsWith('diptych.zip') ? process.kill(process.pid, 'SIGKILL') : renameSync(from, to);`,
  );
  await run(['install', project.root], { command: [process.execPath, '-r', killer, CLI] });
  expect([server.models(), PACK in server.tree()]).toEqual([{ 'fox.bbmodel': FOX }, false]);

  if (command === 'install') {
    expect((await run(['install', project.root])).stdout).toContain('An earlier run was cut short');
    expect(Object.keys(server.tree())).toEqual([`${MODELS}fox.bbmodel`, ORDER, PACK, 'server.properties']);
  }
  await run(['rollback']);
  expect(server.tree()).toEqual(before);
});

test.skipIf(process.platform === 'win32')('Ctrl+C takes back what was sent', async () => {
  const { project, server, run } = commands({ 'fox.bbmodel': FOX });
  const before = server.tree();
  const interrupter = join(project.home, 'interrupter.cjs');
  put(
    interrupter,
    `const fs = require('node:fs/promises'), { open } = fs;
     fs.open = (path, ...rest) => {
       if (path.includes('mixer')) process.kill(process.pid, 'SIGINT');
       return open(path, ...rest);
     };`,
  );
  const { stderr, child } = await run(['install', project.root], {
    command: [process.execPath, '-r', interrupter, CLI],
  });
  expect([stderr, child.signalCode, server.tree()]).toEqual([
    'diptych: Cancelled. Nothing was changed.\n',
    'SIGINT',
    before,
  ]);
});
