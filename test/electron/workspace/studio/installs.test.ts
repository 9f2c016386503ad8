import { expect, test, vi } from 'vitest';
import { runCli } from '#test/support/cli';
import { MODELS, modelText, serverForTest } from '#test/support/install';
import { describeWithSshd, hostForTest, trustedHost } from '#test/support/sftp';
import { projectForTest, studioForTest } from '#test/support/studio-client';

const BOSS = 'plugins/EliteMobs/custombosses/boss.yml';

async function studioOn(whereOf, files = {}) {
  const project = projectForTest({ 'fox.bbmodel': modelText() });
  const server = serverForTest(project, files);
  const { workspace, events } = await studioForTest(project, [project.root, '--server', whereOf(server.root)]);
  const state = () => workspace.getServerState();
  const until = (facts) => vi.waitFor(async () => expect(await state()).toMatchObject(facts), { timeout: 60_000 });
  return { project, server, workspace, events, state, until };
}

test('browser mode has no server but the one that it was started with, and starts with no bad one', async () => {
  const project = projectForTest({ 'fox.bbmodel': modelText() });
  const { root } = serverForTest(project);
  const { workspace } = await studioForTest(project);
  for (const call of ['connectServer', 'startInstall', 'installOnChange', 'rollBackInstall'])
    await expect(workspace[call](root)).rejects.toThrow('No server was chosen');
  await expect(workspace.chooseServerFolder(root)).rejects.toThrow();

  const other = await studioOn((root) => root);
  await other.workspace.connectServer({ kind: 'where', value: root });
  await other.workspace.startInstall();
  expect([Object.keys(other.server.models()), serverForTest(project).models()]).toEqual([['fox.bbmodel'], {}]);

  const noServer = await runCli(project, ['studio', project.root, '--browser', '--no-open', '--server', project.home]);
  expect(noServer).toMatchObject({ status: 2, stderr: expect.stringContaining('server.properties') });
});

test('installing on change holds back a half-written save, and stops at a rollback', async () => {
  const { project, server, workspace, state, until } = await studioOn((root) => root);
  await workspace.installOnChange(true);
  project.write({ 'fox.bbmodel': modelText(8).slice(0, 50) });
  await until({ held: expect.stringContaining('fox.bbmodel') });
  expect(server.models()).toEqual({ 'fox.bbmodel': modelText() });

  project.write({ 'fox.bbmodel': modelText(8) });
  await until({ history: [{ replaced: expect.arrayContaining([`${MODELS}fox.bbmodel`]) }, {}] });
  const { held, history } = await state();
  expect([held, server.models()]).toEqual([undefined, { 'fox.bbmodel': modelText(8) }]);

  await workspace.rollBackInstall(history[1].time);
  expect(await state()).toMatchObject({ failure: expect.stringContaining('no longer the last'), history });
  await workspace.rollBackInstall(history[0].time);
  expect([(await state()).onChange, server.models()]).toEqual([false, { 'fox.bbmodel': modelText() }]);
});

test('a file that was edited on the server is kept, unless one install is told to replace it', async () => {
  const { project, server, workspace, state } = await studioOn((root) => root, { [`${MODELS}fox.yml`]: 'a: 1' });
  project.write({ 'fox.yml': 'a: 2' });
  await workspace.compareWithServer(false);
  expect((await state()).pending.kept).toEqual([`${MODELS}fox.yml`]);
  await workspace.compareWithServer(true);
  await workspace.startInstall();
  expect([server.models()['fox.yml'], (await state()).overwrite]).toEqual(['a: 2', false]);
});

describeWithSshd('the studio, over SFTP', () => {
  test('connects only when asked, puts its questions, and then lists the server’s problems', async () => {
    const host = await hostForTest().servePassword('hunter2');
    const { workspace, events, state } = await studioOn(host.address, { [BOSS]: 'customModel: fax' });
    const onServer = async () => (await workspace.getProject()).problems.filter(({ file }) => file === BOSS);
    expect([await onServer(), (await state()).task, host.connections]).toEqual([[], undefined, 0]);

    await workspace.connectServer();
    expect((await state()).question).toMatchObject({ kind: 'hostKey', fingerprint: host.fingerprint() });
    await workspace.connectServer({ kind: 'hostKey', value: host.fingerprint() });
    await workspace.connectServer({ kind: 'password', value: 'hunter3' });
    expect((await state()).question).toMatchObject({ kind: 'password', wasWrong: true });
    await workspace.connectServer({ kind: 'password', value: 'hunter2' });
    await vi.waitFor(async () => expect(await onServer()).toMatchObject([{ onServer: true }]), { timeout: 60_000 });
    expect(JSON.stringify(events)).not.toContain('hunter');
  });

  test('a cancelled install changes nothing, and a lost connection is made again', async () => {
    const host = await trustedHost();
    const { server, workspace, state, until } = await studioOn(host.address);
    const before = server.tree();
    await workspace.connectServer();
    const [socket] = host.sockets;
    // The install cannot end before the cancel arrives.
    socket.pause();
    const installing = workspace.startInstall();
    await until({ task: 'installing' });
    await workspace.cancelServerWork();
    socket.resume();
    await installing;
    expect([(await state()).failure, server.tree()]).toEqual([undefined, before]);

    socket.pause();
    const cut = workspace.startInstall();
    await until({ task: 'installing' });
    host.cut();
    await cut;
    expect((await state()).failure).toContain('the connection to the server was lost');
    await workspace.startInstall();
    expect([(await state()).failure, server.models()]).toEqual([undefined, { 'fox.bbmodel': modelText() }]);
  });
});
