// What the preferences keep of a server. Never edit these texts: every later release must read them.
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { memoryOf } from '#electron/workspace/disk/preferences';
import { knownKeysOf } from '#electron/workspace/server/sftp/known-hosts';
import { projectForTest } from '#test/support/studio-client';

const PREFERENCES = `{ "format": 1, "projects": [{ "root": "/models", "server": {
  "where": "sftp://mc@example.org:2022/srv", "identity": "/keys/mc", "secret": { "kind": "passphrase", "sealed": "djEx" }
} }] }`;
const KNOWN_HOSTS =
  '[example.org]:2022 ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGN3IKVuj/pE9d1ds3TKDe8KF30SoI9AzTYIB3kzwyud\n';

test('a chosen server, its secret and its accepted key are read', () => {
  const { root } = projectForTest({ 'diptych.json': PREFERENCES, known_hosts: KNOWN_HOSTS });
  for (const name of ['DIPTYCH_CONFIG', 'HOME', 'USERPROFILE']) vi.stubEnv(name, root);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(memoryOf('/models').server).toEqual(JSON.parse(PREFERENCES).projects[0].server);
  expect(knownKeysOf('[example.org]:2022')).toMatchObject([
    { fingerprint: 'SHA256:u7PWcflPsLLgD9FLgClwSDrFMwNtZLTtXZdB7c/myWw', file: join(root, 'known_hosts') },
  ]);
});
