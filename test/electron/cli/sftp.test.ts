import { readFileSync, readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { CLI, runCli, snapshotOf, startCli } from '#test/support/cli';
import { modelText, serverForTest } from '#test/support/install';
import { describeWithSshd, hostForTest, trustedHost } from '#test/support/sftp';
import { projectForTest } from '#test/support/studio-client';

function setUp(host) {
  const project = projectForTest({ 'fox.bbmodel': modelText() });
  const server = serverForTest(project);
  return { project, server, where: ['--server', host.address(server.root)] };
}

test('the SSH library is in a chunk of its own, without its native parts', () => {
  const files = readdirSync('dist', { recursive: true }).filter((path) => /\.(cjs|node)$/.test(path));
  const texts = files.map((path) => [path, readFileSync(`dist/${path}`, 'latin1')]);
  const holding = (part) => texts.filter(([, text]) => text.includes(part)).map(([path]) => path);
  const chunks = holding('curve25519-sha256');
  expect(chunks).toEqual([expect.stringMatching(/^chunks.connect-/)]);
  const loads = texts.flatMap(([, text]) =>
    text.split('\n').filter((line) => line.includes(`${chunks[0].slice(7)}")`)),
  );
  expect(new Set(loads.map((line) => line.includes('Promise.resolve()')))).toEqual(new Set([true]));
  expect([holding('require("cpu-features")'), files.filter((path) => path.endsWith('.node'))]).toEqual([[], []]);
});

describeWithSshd('the command line, over SFTP', () => {
  test('without a terminal, takes the host’s key from a flag and the password from the environment', async () => {
    const host = await hostForTest().servePassword('hunter2');
    const { project, server, where } = setUp(host);
    const install = (flags, env) => runCli(project, ['install', project.root, ...where, '--json', ...flags], { env });
    const refusal = (text) => ({ status: 2, stderr: expect.stringContaining(text) });

    expect(await install([])).toMatchObject(refusal(`--host-key ${host.fingerprint()}`));
    expect(await install(['--host-key', host.fingerprint()])).toMatchObject(refusal('Set DIPTYCH_SFTP_PASSWORD'));
    const { status, stdout, stderr } = await install([], { DIPTYCH_SFTP_PASSWORD: 'hunter2' });
    expect([status, Object.keys(server.models())]).toEqual([0, ['fox.bbmodel']]);
    expect([stdout, stderr, ...Object.values(snapshotOf(project.home)).map(atob)].join()).not.toContain('hunter2');
  });

  test('refuses a password in the address, without repeating it or connecting', async () => {
    const host = await hostForTest().servePassword('hunter2');
    const { project, where } = setUp(host);
    for (const command of [
      ['install', '--json'],
      ['studio', '--browser', '--no-open'],
    ]) {
      const run = await runCli(project, [...command, project.root, '--server', where[1].replace('@', ':hunter2@')]);
      expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('Leave the password out') });
      expect([(run.stdout + run.stderr).includes('hunter2'), host.connections]).toEqual([false, 0]);
    }
  });

  test('in a terminal, asks for both, and does not show the password', async () => {
    const host = await hostForTest().servePassword('hunter2');
    const { project, where } = setUp(host);
    const line = [process.execPath, CLI, 'rollback', ...where].map((word) => `'${word}'`).join(' ');
    const run = startCli(project, [], { command: ['script', '-qec', line, '/dev/null'] });
    for (const [prompt, answer] of [
      [/Type yes/, 'yes'],
      [/needs a password.*Password: /s, 'hunter3'],
      [/is wrong.*Password: /s, 'hunter2'],
    ]) {
      await vi.waitFor(() => expect(run.stdout).toMatch(prompt), { timeout: 60_000 });
      run.child.stdin.write(`${answer}\r`);
    }
    expect(await run.ended).toMatchObject({ status: 0, stdout: expect.stringContaining(host.fingerprint()) });
    expect(run.stdout).not.toContain('hunter');
  });

  test('installs twice and rolls back twice on a host that cannot rename over a file', async () => {
    const { project, server, where } = setUp(await trustedHost({ refuses: 'posix-rename,hardlink' }));
    const trees = [];
    for (const height of [4, 8]) {
      trees.push(server.tree());
      project.write({ 'fox.bbmodel': modelText(height) });
      expect((await runCli(project, ['install', project.root, ...where])).status).toBe(0);
      expect(server.models()).toEqual({ 'fox.bbmodel': modelText(height) });
    }
    for (const tree of trees.toReversed()) {
      expect((await runCli(project, ['rollback', ...where])).status).toBe(0);
      expect(server.tree()).toEqual(tree);
    }
  });
});
