// What every `Disk` must do. Node's own file functions judge it, in the folder that it stands for.
import { chmodSync, existsSync, mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { put, snapshotOf } from './cli';
import { projectForTest } from './studio-client';
import { testUnlessWindows } from './systems';

/** `open(folder)` gives a disk whose root is that folder of this machine, or a promise of one. */
export function describeDisk(name, open, { movesOver = true } = {}) {
  async function setUp() {
    const { root } = projectForTest({ 'a.txt': 'one', 'sub/b é.txt': 'three' });
    const at = (path) => join(root, path);
    return { root, at, disk: await open(root), text: (path) => readFileSync(at(path), 'utf8') };
  }
  const failsWith = (promise, code) => expect(promise).rejects.toMatchObject({ code });

  describe(`${name}, as a disk`, () => {
    test('tells what is there, and what is not', async () => {
      const { disk, at } = await setUp();
      const file = await disk.stat('sub/b é.txt');
      expect(file).toMatchObject({ name: 'b é.txt', kind: 'file', size: 5 });
      expect(Math.abs(file.modified - statSync(at('sub/b é.txt')).mtimeMs)).toBeLessThan(2000);
      expect(await disk.list('sub')).toEqual([file]);
      expect((await disk.list('')).map(({ name, kind }) => `${kind} ${name}`).sort()).toEqual([
        'file a.txt',
        'folder sub',
      ]);
      expect(await disk.stat('')).toMatchObject({ kind: 'folder' });
      for (const path of ['none', 'none/deeper', 'a.txt/deeper']) expect(await disk.stat(path)).toBeUndefined();
      expect(await disk.list('none')).toEqual([]);
    });

    testUnlessWindows('file links', 'lists a link as a link', async () => {
      const { disk, at } = await setUp();
      symlinkSync('../a.txt', at('sub/link'));
      expect(await disk.list('sub')).toContainEqual(expect.objectContaining({ name: 'link', kind: 'link' }));
    });

    test('writes and reads every byte, in pieces, or none', async () => {
      const { disk, at } = await setUp();
      const bytes = Buffer.alloc(2_500_001, Buffer.from(Array.from({ length: 251 }, (_, i) => i)));
      async function* pieces() {
        yield* [bytes.subarray(0, 7), new Uint8Array(0), bytes.subarray(7)];
      }
      await disk.create('big', pieces());
      await disk.create('empty', []);
      expect(readFileSync(at('big')).equals(bytes)).toBe(true);
      expect((await buffer(disk.read('big'))).equals(bytes)).toBe(true);
      expect(await buffer(disk.read('empty'))).toHaveLength(0);
      await failsWith(buffer(disk.read('none')), 'ENOENT');
      for (const [start, length] of [
        [3, 0],
        [3, 5],
        [70_000, 2_200_000],
        [2_499_990, 100_000],
      ])
        expect(bytes.subarray(start, start + length).equals(await disk.readPart('big', start, length))).toBe(true);
    });

    test('passes on the failure of what it is writing', async () => {
      const { disk } = await setUp();
      function* broken() {
        yield Uint8Array.of(1);
        throw new Error('cancelled');
      }
      await expect(disk.create('part', broken())).rejects.toThrow('cancelled');
    });

    test('lets only one of several make a file or a folder', async () => {
      const { disk, text } = await setUp();
      await failsWith(disk.create('a.txt', [Buffer.from('two')]), 'EEXIST');
      expect(text('a.txt')).toBe('one');
      for (const make of [() => disk.create('file', []), () => disk.makeFolder('folder')]) {
        const outcomes = await Promise.allSettled([make(), make(), make()]);
        expect(outcomes.map(({ reason }) => reason?.code ?? 'made').sort()).toEqual(['EEXIST', 'EEXIST', 'made']);
      }
      await failsWith(disk.create('none/file', []), 'ENOENT');
      await failsWith(disk.makeFolder('none/folder'), 'ENOENT');
    });

    testUnlessWindows('file modes', 'gives a file the permissions of the one that it is to replace', async () => {
      const { disk, at } = await setUp();
      chmodSync(at('a.txt'), 0o764);
      await disk.create('draft', [], 'a.txt');
      expect(statSync(at('draft')).mode & 0o777).toBe(0o764);
      await disk.create('other', [], 'none');
      expect(existsSync(at('other'))).toBe(true);
    });

    test(`moves a file, ${movesOver ? 'also' : 'but not'} over another`, async () => {
      const { disk, root, at, text } = await setUp();
      await disk.move('a.txt', 'sub/c.txt');
      expect([existsSync(at('a.txt')), text('sub/c.txt')]).toEqual([false, 'one']);
      await failsWith(disk.move('none', 'other'), 'ENOENT');

      const before = snapshotOf(root);
      const over = disk.move('sub/c.txt', 'sub/b é.txt');
      await (movesOver ? over : failsWith(over, 'EEXIST'));
      expect(snapshotOf(root)).toEqual(movesOver ? { 'sub/b é.txt': before['sub/c.txt'] } : before);
    });

    test('removes files, and only empty folders', async () => {
      const { disk, root, at } = await setUp();
      put(at('full/file'), '');
      mkdirSync(at('empty'));
      await Promise.all([disk.remove('a.txt'), disk.remove('none'), disk.removeFolder('empty')]);
      await expect(disk.removeFolder('full')).rejects.toThrow();
      await expect(disk.remove('full')).rejects.toThrow();
      expect([Object.keys(snapshotOf(root)).sort(), existsSync(at('empty'))]).toEqual([
        ['full/file', 'sub/b é.txt'],
        false,
      ]);
    });

    test('if it gives second names, gives only free ones', async ({ skip }) => {
      const { disk, text } = await setUp();
      if (!disk.link) skip();
      await disk.link('a.txt', 'second');
      await disk.remove('a.txt');
      await expect(disk.link('sub/b é.txt', 'second')).rejects.toThrow();
      expect(text('second')).toBe('one');
    });
  });
}
