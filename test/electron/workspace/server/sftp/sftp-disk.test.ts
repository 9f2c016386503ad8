import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { withJournal } from '#electron/workspace/plans/journal';
import { heldContent } from '#electron/workspace/plans/versions';
import { parseAddress } from '#electron/workspace/server/sftp/address';
import { connectSftp } from '#electron/workspace/server/sftp/connect';
import { readBlocks, writeBlocks } from '#electron/workspace/server/sftp/transfer';
import { snapshotOf } from '#test/support/cli';
import { describeDisk } from '#test/support/disk-conformance';
import { describeWithSshd, trustedHost } from '#test/support/sftp';
import { projectForTest } from '#test/support/studio-client';

const PLAIN = { refuses: 'posix-rename,hardlink,fsync' };

async function connected(root, options = {}) {
  const host = await trustedHost(options);
  const connection = await connectSftp(parseAddress(host.address(root)), {}, options.patience);
  onTestFinished(() => connection.close());
  return { ...connection, host };
}

describeWithSshd('SFTP', () => {
  describeDisk('OpenSSH', async (root) => (await connected(root)).disk);
  describeDisk('A host without OpenSSH’s additions', async (root) => (await connected(root, PLAIN)).disk, {
    movesOver: false,
  });

  test('a file is replaced and put back on a host that cannot rename over one', async () => {
    const { root } = projectForTest({ 'a.txt': 'one' });
    const { disk } = await connected(root, PLAIN);
    const [before, after] = ['one', 'two'].map((text) => heldContent(Buffer.from(text)));
    const inJournal = (work) => withJournal(disk, { disk, folder: '.journal' }, work);
    await inJournal((journal) => journal.apply([{ path: 'a.txt', before, after }], { keep: 1 }));
    expect(atob(snapshotOf(root)['a.txt'])).toBe('two');
    await inJournal((journal) => journal.takeBackLast());
    expect(atob(snapshotOf(root)['a.txt'])).toBe('one');
  });

  test('the root may be a link, a name with a backslash is left out, and a read-only file is not replaced', async () => {
    const { root } = projectForTest({ 'real/a.txt': 'one', 'real/..\\b.txt': 'two' });
    symlinkSync('real', join(root, 'link'));
    chmodSync(join(root, 'real/a.txt'), 0o444);
    const { disk } = await connected(join(root, 'link'));
    expect(await disk.stat('')).toMatchObject({ kind: 'folder' });
    expect(await disk.list('')).toMatchObject([{ name: 'a.txt' }]);
    await expect(disk.create('draft', [], 'a.txt')).rejects.toMatchObject({ code: 'EACCES' });
  });

  test('a write that the host refuses fails the file', async () => {
    const { disk } = await connected(projectForTest().root, { refuses: 'write' });
    await expect(disk.create('a', [Buffer.alloc(5e6)])).rejects.toMatchObject({ code: 'EACCES' });
  });

  test.each([
    ['cut', 'the connection to the server was lost', undefined],
    ['stall', 'the server has stopped answering', 5000],
  ])('after a %s, what is under way fails, and so does what follows', async (mishap, reason, patience) => {
    const { root } = projectForTest({ 'a.txt': 'one' });
    const { disk, host, isLost } = await connected(root, { patience });
    function* content() {
      yield Buffer.alloc(100_000);
      host[mishap]();
      yield Buffer.alloc(5e6);
    }
    expect(isLost()).toBe(false);
    await expect(disk.create('big', content())).rejects.toThrow(reason);
    expect(isLost()).toBe(true);
    await expect(disk.stat('a.txt')).rejects.toThrow(reason);
    await expect(buffer(disk.read('a.txt'))).rejects.toThrow(reason);
  });
});

test('many blocks are under way at once, and short answers and a wrong size lose nothing', async () => {
  const bytes = Buffer.alloc(3e6, 'abcdefg');
  const stored = Buffer.alloc(bytes.length);
  let [underWay, most] = [0, 0];
  const sftp = {
    write: (_, block, at, length, position, done) => done(null, block.copy(stored, position, at, at + length)),
    read: (_, block, at, length, position, done) =>
      done(null, stored.subarray(position, position + Math.min(length, 10_000)).copy(block, at)),
  };
  const session = {
    ask: (send) =>
      new Promise((resolve) => {
        most = Math.max(most, ++underWay);
        send(sftp, (_, answer) => setImmediate(() => (underWay--, resolve(answer))));
      }),
  };
  await writeBlocks(session, null, [bytes]);
  expect([most, stored.equals(bytes)]).toEqual([64, true]);
  most = 0;
  for (const size of [bytes.length, 0, 4e6])
    expect((await buffer(readBlocks(session, null, size))).equals(bytes)).toBe(true);
  expect(most).toBe(64);
});
