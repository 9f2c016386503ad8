import { expect, test, vi } from 'vitest';
import { settle, storesOf, toastsShown } from '#test/support/stores';
import { ChosenServer } from '../../../renderer/server/chosen-server.svelte';
import { serverLabel, tally } from '../../../renderer/server/wording';

const CHOSEN = { where: 'sftp://mc@example.org', history: [] };
const READ = { ...CHOSEN, versions: { release: null, minecraft: null } };
const PASSWORD = { kind: 'password', of: 'mc@example.org', wasWrong: false };

async function serving(state) {
  const stores = await storesOf();
  const desktop = { chooseServerAddress: vi.fn(), recallServerSecret: vi.fn(), keepServerSecret: vi.fn() };
  const host = { desktop, onWorkspaceRestarted: vi.fn() };
  const server = new ChosenServer(stores.link, stores.project, host);
  await stores.answer('getServerState', state);
  return { ...stores, server, host, desktop, become: (next) => stores.emit('serverChanged', next) };
}

test('a remembered server is left alone, and a newly chosen one is connected to unless it is refused', async () => {
  const { server, desktop, asked } = await serving(CHOSEN);
  server.isWatched = server.choosing = true;
  await settle();
  expect([asked('connectServer'), asked('compareWithServer'), desktop.recallServerSecret.mock.calls]).toEqual([
    [],
    [],
    [],
  ]);

  desktop.chooseServerAddress.mockRejectedValueOnce(new Error('No user.'));
  await expect(server.chooseAddress('sftp://example.net')).rejects.toThrow('No user.');
  expect([server.choosing, asked('connectServer')]).toEqual([true, []]);
  void server.chooseAddress('sftp://mc@example.net');
  await settle();
  expect([server.choosing, asked('connectServer'), desktop.recallServerSecret.mock.calls]).toEqual([false, [[]], [[]]]);
});

test('it compares only while the panel is in sight and the server is free, and once for each change', async () => {
  const { server, asked, answer, become } = await serving({ ...READ, isStale: true });
  expect(asked('compareWithServer')).toEqual([]);
  await become({ ...READ, isStale: true, task: 'installing' });
  server.isWatched = true;
  await settle();
  expect(asked('compareWithServer')).toEqual([]);

  for (let round = 0; round < 2; round++) await become({ ...READ, isStale: true, overwrite: true });
  expect(asked('compareWithServer')).toEqual([[true]]);
  await answer('compareWithServer');
  // It was still stale at the answer, so something changed meanwhile.
  expect(asked('compareWithServer')).toHaveLength(1);
  await answer('compareWithServer', new Error('Gone.'));
  expect([asked('compareWithServer'), toastsShown()]).toEqual([[], ['Gone.']]);
});

test.each([
  ['right, and asked to be', READ, true, 1],
  ['right, but not asked to be', READ, false, 0],
  ['wrong', { ...READ, question: { ...PASSWORD, wasWrong: true } }, true, 0],
  ['never tried', CHOSEN, true, 0],
])('keeping a password that is %s', async (_, after, keep, times) => {
  const { server, desktop, asked, answer, become } = await serving({ ...CHOSEN, question: PASSWORD });
  void server.answer('hunter2', keep);
  expect(asked('connectServer')).toEqual([[{ kind: 'password', value: 'hunter2' }]]);
  await become(after);
  await answer('connectServer');
  expect(desktop.keepServerSecret).toHaveBeenCalledTimes(times);
});

test('a past install is shown until it leaves the history', async () => {
  const { server, become } = await serving({ ...READ, history: [{ time: 'b' }, { time: 'a' }] });
  server.show('a');
  expect(server.shown).toEqual({ time: 'a' });
  await become({ ...READ, history: [{ time: 'b' }] });
  expect(server.shown).toBeUndefined();
});

test('a restart of the workspace says that installing on change has stopped', async () => {
  const { host, setConnected, become } = await serving({ ...READ, onChange: true });
  await setConnected(false);
  await setConnected(true);
  await become(CHOSEN);
  host.onWorkspaceRestarted.mock.lastCall[0]();
  expect(toastsShown()).toEqual([expect.stringContaining('Install again')]);
});

test('a server and its changes are named in a few words', () => {
  const places = ['sftp://a@b.org@example.org:2022/a@b', '/srv/mc/', 'C:\\games\\test'];
  expect(places.map(serverLabel)).toEqual(['example.org:2022', 'mc', 'test']);
  expect(tally({ added: ['a', 'b'], replaced: [], removed: ['c'] }, 'future')).toBe('2 to add, 1 to remove');
});
