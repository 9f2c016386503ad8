import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build, check, runCli, snapshotOf } from '#test/support/cli';
import { BOSSES, FMM, mobWith, serverFiles } from '#test/support/server-files';
import { projectForTest } from '#test/support/studio-client';

const json = async (project, ...args) => JSON.parse((await runCli(project, [...args, '--json'])).stdout);

test('the flag comes first, then the setting, then the server’s files', async () => {
  const { root } = projectForTest(serverFiles({ 'versions/1.21.8/paper.jar': '' }));
  const project = projectForTest({ 'fox.bbmodel': mobWith() });
  const built = async (...flags) => {
    const { release, minecraft, server } = await build(project, '--server', root, ...flags);
    expect(server).toEqual({ release: '2.16.0', minecraft: '1.21.8' });
    return [release, minecraft];
  };
  expect(await built()).toEqual(['2.16.0', '1.21.8']);
  project.write({ 'project.diptych': 'minecraft = "1.21.6" server = { release = "2.15" }' });
  expect(await built()).toEqual(['2.15', '1.21.6']);
  expect(await built('--release', '2.10', '--minecraft', '1.21.4')).toEqual(['2.10', '1.21.4']);
});

test('a problem in a server’s file fails the check, and can be muted', async () => {
  const boss = `${BOSSES}/a.yml`;
  const { root } = projectForTest(serverFiles({ [boss]: 'customModel: fax' }));
  const project = projectForTest({ 'fox.bbmodel': mobWith() });
  expect(await check(project, '--server', root)).toMatchObject({
    status: 1,
    diagnostics: expect.arrayContaining([expect.objectContaining({ file: boss, onServer: true })]),
  });
  project.write({ 'project.diptych': { mute: [{ code: 'server-model-missing', file: boss }] } });
  const muted = await check(project, '--server', root);
  expect([muted.status, muted.codes.includes('mute-file-missing')]).toEqual([0, false]);
  expect((await runCli(project, ['check', project.root, '--server', project.root])).status).toBe(2);
});

test('references show who wears a model, and a rename warns of them and leaves them alone', async () => {
  const wearers = [`${BOSSES}/cub.yml`, `${BOSSES}/fox.yml`];
  const files = { [wearers[0]]: 'extends: fox', [wearers[1]]: 'customModel: fox' };
  const fox = `${FMM}/models/Fox.bbmodel`;
  const server = projectForTest(serverFiles({ ...files, [fox]: mobWith() }));
  const project = projectForTest({ 'fox.bbmodel': mobWith() });
  expect(await json(project, 'refs', project.root, 'fox.bbmodel', '--server', server.root)).toMatchObject({
    usedBy: wearers,
    onServer: wearers,
  });
  const { edited, warnings } = await json(server, 'rename', server.root, fox, `${FMM}/models/wolf.bbmodel`);
  expect([edited, server.read(wearers[1])]).toEqual([[], 'customModel: fox']);
  expect(warnings.slice(1)).toEqual(wearers.map((file) => expect.stringContaining(file)));
});

test('baking a server’s root copies nothing but what its models folder holds', async () => {
  const project = projectForTest(
    serverFiles({
      [`${FMM}/models/mobs/fox.bbmodel`]: mobWith(),
      [`${FMM}/models/mobs/fox.yml`]: 'isEnabled: true',
      [`${FMM}/config.yml`]: '',
      [`${BOSSES}/fox.yml`]: 'customModel: fox',
      'ops.json': '[]',
    }),
  );
  await build(project, '--bake');
  expect(Object.keys(snapshotOf(join(project.out, 'models'))).sort()).toEqual(['mobs/fox.fmmodel', 'mobs/fox.yml']);
});
