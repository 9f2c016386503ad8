// An install over an earlier one is stopped at each of its steps in turn.
import { expect, test } from 'vitest';
import { rollBack } from '#electron/workspace/server/history';
import { installProject } from '#electron/workspace/server/install';
import { DISK_FAULTS, faultAt, limitedDisk } from '#test/support/faulty-disk';
import { BARE_SERVER, inModels, installing, modelText, openedFor } from '#test/support/install';
import { memoryDisk } from '#test/support/memory-disk';

const serverOn = (disk) => ({ disk, name: 'memory', close: () => Promise.resolve() });
const filesOf = (tree) =>
  Object.fromEntries(Object.entries(tree).filter(([path, text]) => text !== 'folder' && !path.startsWith('.diptych/')));

/** The second install adds, replaces, removes and moves. */
async function twoInstalls(kind = (disk) => disk) {
  const { project, server } = installing({ 'fox.bbmodel': modelText(), 'gone.yml': 'a: 1' });
  const second = installing({ 'fox.bbmodel': modelText(8), 'new/owl.bbmodel': modelText() }).project;
  const [first, next] = [await openedFor(server, project), await openedFor(server, second)];
  async function fresh() {
    const memory = memoryDisk({ ...BARE_SERVER, ...inModels({ 'owl.yml': 'theirs: 1' }) });
    const disk = kind(memory.disk);
    await installProject(serverOn(disk), first);
    await disk.create(Object.keys(inModels({ 'owl.bbmodel': '' }))[0], [Buffer.from(modelText(2))]);
    return { disk, files: () => filesOf(memory.tree()) };
  }
  const { disk, files } = await fresh();
  const before = files();
  await installProject(serverOn(disk), next);
  return { fresh, next, before, after: files() };
}

const CASES = [
  ['a kill', undefined],
  ['a full disk', undefined],
  ['a connection lost before the answer', limitedDisk],
];

test.each(CASES)(
  'after %s at any step, files are whole, and an install or a rollback completes',
  async (fault, kind) => {
    const { fresh, next, before, after } = await twoInstalls(kind);
    let step = 0;
    for (let struck = true; struck; step++) {
      const { disk, files } = await fresh();
      const faulty = faultAt(step, DISK_FAULTS[fault]);
      await installProject(serverOn(faulty.wrap(disk)), next).catch(() => undefined);
      struck = faulty.struck();
      const stopped = Object.entries(files()).filter(([path]) => !path.includes('/.diptych-'));
      for (const [path, text] of stopped)
        expect([before[path], after[path]], `${path} at step ${step}`).toContain(text);

      // A rollback that finds nothing of this install takes back the one before, so it is tried where something shows.
      const hasChanged =
        stopped.length !== Object.keys(before).length || stopped.some(([path, text]) => before[path] !== text);
      if (!hasChanged || step % 2 === 0) {
        await installProject(serverOn(disk), next);
        expect(files(), `installed after step ${step}`).toEqual(after);
      }
      await rollBack(serverOn(disk));
      expect(files(), `rolled back after step ${step}`).toEqual(before);
    }
    expect(step).toBeGreaterThan(50);
  },
  240_000,
);

test('a rollback that is cut short at any step is completed by the next', async () => {
  const { fresh, next, before } = await twoInstalls(limitedDisk);
  for (let step = 0, struck = true; struck; step++) {
    const { disk, files } = await fresh();
    await installProject(serverOn(disk), next);
    const faulty = faultAt(step, DISK_FAULTS['a kill']);
    await rollBack(serverOn(faulty.wrap(disk))).catch(() => rollBack(serverOn(disk)));
    struck = faulty.struck();
    expect(files(), `step ${step}`).toEqual(before);
  }
}, 240_000);

test('a cancel in any phase changes nothing', async () => {
  const { fresh, next, before } = await twoInstalls();
  for (const phase of ['reading', 'sending', 'checking', 'placing']) {
    const { disk, files } = await fresh();
    const cancel = new AbortController();
    const onProgress = (progress) => progress.phase === phase && cancel.abort('cancelled');
    await expect(installProject(serverOn(disk), next, { signal: cancel.signal, onProgress })).rejects.toBe('cancelled');
    expect(files()).toEqual(before);
  }
});

test('a second install is refused while the first is at work', async () => {
  const { fresh, next, after } = await twoInstalls();
  const { disk, files } = await fresh();
  let rival;
  async function move(from, to) {
    await (rival ??= installProject(serverOn(disk), next).catch(({ message }) => message));
    return disk.move(from, to);
  }
  await installProject(serverOn({ ...disk, move }), next);
  expect([await rival, files()]).toEqual([expect.stringContaining('Another Diptych'), after]);
});
