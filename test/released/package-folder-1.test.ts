// What the preferences keep of where packages go. Never edit this text: every later release must read it.
import { expect, onTestFinished, test, vi } from 'vitest';
import { memoryOf } from '#electron/workspace/disk/preferences';
import { projectForTest } from '#test/support/studio-client';

const PREFERENCES = '{ "format": 1, "projects": [{ "root": "/models", "out": "/packs", "packageFolder": "/shop" }] }';

test('the folder of packages is read beside that of packs', () => {
  vi.stubEnv('DIPTYCH_CONFIG', projectForTest({ 'diptych.json': PREFERENCES }).root);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(memoryOf('/models')).toMatchObject({ out: '/packs', packageFolder: '/shop' });
});
