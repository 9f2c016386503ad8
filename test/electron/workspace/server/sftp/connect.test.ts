import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openServer } from '#electron/workspace/server/open';
import { parseAddress } from '#electron/workspace/server/sftp/address';
import { connectSftp } from '#electron/workspace/server/sftp/connect';
import { forgetAcceptedKeys } from '#electron/workspace/server/sftp/known-hosts';
import { put } from '#test/support/cli';
import { describeWithSshd, hostForTest, trustedHost } from '#test/support/sftp';
import { keygen } from '#test/support/ssh-host';

/** 'in', the question that it asks, or its refusal. */
async function attempt(host, access, patience) {
  try {
    await (await connectSftp(parseAddress(host.address('/')), access, patience)).close();
    return 'in';
  } catch (error) {
    return error.question ?? error.message;
  }
}

describeWithSshd('a host’s key', () => {
  test('is shown, accepted only by its fingerprint, remembered with the preferences, and refused once changed', async () => {
    const host = await hostForTest().serveOpenSsh();
    host.userKey();
    const [fingerprint, other] = [host.fingerprint(), host.newKey('other')];
    const question = { kind: 'hostKey', of: host.name, type: 'ssh-ed25519', fingerprint };
    expect(await attempt(host)).toEqual(question);
    expect(await attempt(host, { hostKey: host.fingerprint(other) })).toContain('not the one expected');
    expect(await attempt(host, { hostKey: '' })).toContain('not the one expected');
    expect(await attempt(host)).toEqual(question);

    expect([await attempt(host, { hostKey: fingerprint }), await attempt(host)]).toEqual(['in', 'in']);
    const accepted = join(host.config, 'known_hosts');
    expect(readFileSync(accepted, 'utf8')).toBe(`${host.name} ${host.publicKey()}\n`);
    expect(keygen('-l', '-F', host.name, '-f', accepted)).toContain(fingerprint);
    expect(existsSync(join(host.home, '.ssh/known_hosts'))).toBe(false);

    host.hostKeys = [other];
    for (const hostKey of [undefined, host.fingerprint()])
      expect(await attempt(host, { hostKey })).toMatch(new RegExp(`has changed.*line 1 of ${accepted}`));
    forgetAcceptedKeys(host.name);
    expect(await attempt(host)).toMatchObject({ fingerprint: host.fingerprint() });
  });

  test('is accepted where it cannot be remembered, and a list that cannot be read is named', async () => {
    const host = await hostForTest().serveOpenSsh();
    host.userKey();
    put(host.config, 'a file in the place of the folder');
    expect(await attempt(host, { hostKey: host.fingerprint() })).toBe('in');
    put(join(host.home, '.ssh/known_hosts/file'), '');
    expect(await attempt(host)).toMatch(/known_hosts: it is a folder/);
  });

  test('is looked up in known_hosts as OpenSSH does', async () => {
    const host = await trustedHost();
    const [key, other] = [host.publicKey(), host.publicKey(host.newKey('other'))];
    keygen('-H', '-f', host.knownAs());
    expect(await attempt(host)).toBe('in');
    const unknown = expect.objectContaining({ kind: 'hostKey' });
    for (const [text, outcome] of [
      [`\uFEFF# mine\r\n\r\nbroken\r\n  example.org,${host.name} ${key} a comment\r\n`, 'in'],
      [`${host.name} ${other}\n[127.0.?.*]:* ${key}`, 'in'],
      [`[127.0.0.1]:1 ${key}\n127.0.0.1 ${other}\n#${host.name} ${key}`, unknown],
      [`*,!${host.name} ${key}\n@cert-authority * ${key}`, unknown],
      [`\n${host.name} ${other}`, expect.stringMatching(/has changed.*line 2 of/)],
      [`${host.name} ${key}\n@revoked * ${key}`, expect.stringMatching(/is revoked at line 2 of/)],
    ]) {
      host.knownAs(text);
      expect(await attempt(host), text).toEqual(outcome);
    }
  });

  test('is asked for in the type that is known, and another type does not get round it', async () => {
    const host = await trustedHost();
    const rsa = host.newKey('rsa', { type: 'rsa' });
    host.knownAs(`${host.name} ${host.publicKey(rsa)}`);
    expect(await attempt(host)).toContain('has changed');
    host.hostKeys.push(rsa);
    expect(await attempt(host)).toBe('in');
  });
});

describeWithSshd('signing in', () => {
  async function knownHost(serve = (host) => host.serveOpenSsh()) {
    const host = await serve(hostForTest());
    host.knownAs();
    return host;
  }

  test.each(['ed25519', 'ecdsa', 'rsa'])('takes a key file of type %s, with its passphrase', async (type) => {
    const host = await knownHost();
    const identity = host.userKey('key', { type, passphrase: 'sésame' });
    expect(await attempt(host, { identity })).toEqual({ kind: 'passphrase', of: identity, wasWrong: false });
    expect(await attempt(host, { identity, passphrase: 'no' })).toMatchObject({ wasWrong: true });
    expect(await attempt(host, { identity, passphrase: 'sésame' })).toBe('in');
  });

  test('says why a key is of no use, and asks for the passphrase of the usual one', async () => {
    const host = await knownHost();
    const stranger = host.newKey('stranger');
    expect(await attempt(host)).toContain('takes none of the keys');
    expect(await attempt(host, { identity: stranger })).toContain(`does not take the key ${stranger}`);
    expect(await attempt(host, { identity: `${stranger}.pub` })).toContain('the public half');
    expect(await attempt(host, { identity: `${stranger}.none` })).toContain('it does not exist');
    const usual = host.userKey(undefined, { passphrase: 'sésame' });
    expect(await attempt(host)).toMatchObject({ kind: 'passphrase', of: usual });
    expect(await attempt(host, { passphrase: 'sésame' })).toBe('in');
  });

  test('takes the agent’s key, and does without an agent that is gone', async () => {
    const host = await knownHost();
    const socket = join(host.folder, 'agent');
    const agent = spawn('ssh-agent', ['-D', '-a', socket]);
    onTestFinished(() => void agent.kill());
    await once(agent.stdout, 'data');
    vi.stubEnv('SSH_AUTH_SOCK', socket);
    execFileSync('ssh-add', ['-q', host.newKey('stranger'), host.userKey('key')], { env: process.env });
    expect(await attempt(host)).toBe('in');

    vi.stubEnv('SSH_AUTH_SOCK', `${socket}-gone`);
    expect(await attempt(host)).toContain('takes none of the keys');
    host.userKey();
    expect(await attempt(host)).toBe('in');
  });

  test.each(['password', 'keyboard-interactive'])('takes a password, by the method "%s"', async (method) => {
    const host = await knownHost((host) => host.servePassword('hünter2', method));
    const of = `${host.user}@127.0.0.1:${host.port}`;
    expect(await attempt(host)).toEqual({ kind: 'password', of, wasWrong: false });
    expect(await attempt(host, { password: 'hunter3' })).toEqual({ kind: 'password', of, wasWrong: true });
    expect(await attempt(host, { password: 'hünter2' })).toBe('in');
  });

  test('says so when the port is silent, hangs up or is closed, and can be cancelled', async () => {
    let serve = () => undefined;
    const host = await hostForTest().listen((socket) => serve(socket));
    expect(await attempt(host, {}, 200)).toContain('it does not answer');
    const cancel = new AbortController();
    serve = () => cancel.abort(new Error('cancelled'));
    expect(await attempt(host, { signal: cancel.signal })).toBe('cancelled');
    serve = (socket) => socket.destroy();
    expect(await attempt(host)).toMatch(/^Cannot connect to .*: it hung up\.$/);
    host.listener.close();
    expect(await attempt(host)).toContain('nothing answers on that port');
  });

  test('opens a server’s root, also from the home folder, and no other folder', async () => {
    const host = await trustedHost();
    for (const path of ['server.properties', 'plugins/a.jar']) put(join(host.folder, 'my server', path), '');
    for (const path of ['/~/my server', `${host.folder}/my%20server/`]) {
      const server = await openServer(host.address(path));
      expect(await server.disk.list('plugins')).toMatchObject([{ name: 'a.jar' }]);
      await server.close();
    }
    await expect(openServer(host.address(''))).rejects.toThrow('holds server.properties');
    await expect(openServer(host.address('/~/none/none'))).rejects.toThrow('it does not exist');
  });
});
