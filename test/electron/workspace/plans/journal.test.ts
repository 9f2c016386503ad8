import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { summarisePlan } from '#core/files/plan';
import { localDisk } from '#electron/workspace/disk/local-disk';
import { pastRuns, withJournal } from '#electron/workspace/plans/journal';
import { limitedDisk, treeOf } from '#test/support/faulty-disk';
import { projectForTest } from '#test/support/studio-client';
import { AFTER, BEFORE, FILES, PLAN, text } from './example';

function setUp({ limit = (disk) => disk, apart = false } = {}) {
  const project = projectForTest(FILES);
  const disk = limit(localDisk(project.root));
  const place = { disk: apart ? localDisk(project.home) : disk, folder: '.journal' };
  const run = (work) => withJournal(disk, place, work);
  return {
    project,
    place,
    run,
    tree: () => treeOf(project.root),
    apply: (plan = PLAN, options = {}) => run((journal) => journal.apply(plan, { keep: 5, ...options })),
    undo: () => run((journal) => journal.takeBackLast()),
    inRun: (name) => project.path(`.journal/${readdirSync(project.path('.journal'))[0]}/${name}`),
  };
}

test('a plan is shown by kind, less what stays as it is', () => {
  expect(summarisePlan([...PLAN, { path: 'theirs.txt', before: text('theirs'), after: text('theirs') }])).toEqual({
    added: ['new/deep/e.txt'],
    replaced: ['a.txt', 'c.txt'],
    removed: ['old/b.txt'],
    moved: [
      { from: 'c.txt', to: 'moved/c.txt' },
      { from: 'd.txt', to: 'D.txt' },
    ],
  });
});

describe.each([
  ['beside the files', {}],
  ['on a host that cannot move over a file', { limit: limitedDisk }],
  ['on another disk', { apart: true }],
])('a journal %s', (_, setting) => {
  test('applies a plan, lists it, and takes it back once', async () => {
    const { apply, undo, tree, place } = setUp(setting);
    await apply(PLAN, { note: { by: 'test' } });
    const summary = summarisePlan(PLAN);
    expect([tree(), await pastRuns(place)]).toEqual([
      AFTER,
      [{ time: expect.any(String), note: { by: 'test' }, summary }],
    ]);
    expect(await undo()).toMatchObject({ undone: summary, kept: [] });
    expect([tree(), await undo()]).toEqual([BEFORE, undefined]);
  });

  test('keeps and names what was edited, removed or made again since', async () => {
    const { project, apply, undo, tree } = setUp(setting);
    await apply();
    project.write({ 'new/deep/e.txt': 'E', 'old/b.txt': 'again' });
    rmSync(project.path('a.txt'));
    expect((await undo()).kept).toEqual(['a.txt', 'new/deep/e.txt', 'old/b.txt']);
    const theirs = { 'new/deep/e.txt': 'E', new: 'folder', 'new/deep': 'folder', 'old/b.txt': 'again' };
    expect(tree()).toEqual({ ...BEFORE, 'a.txt': undefined, ...theirs });
  });
});

test.each([
  ['drafting', 'c.txt'],
  ['drafting', 'new/deep/e.txt'],
  ['changing', 'c.txt'],
])('a save during %s, to %s, stops the plan and is kept', async (when, file) => {
  const { project, apply, tree, place } = setUp();
  function onProgress({ phase, done }) {
    if (phase === when && done === 2) project.write({ [file]: 'saved' });
  }
  await expect(apply(PLAN, { onProgress })).rejects.toThrow(
    `Cannot change ${file}: another program has just changed it. Nothing was changed.`,
  );
  expect([tree(), await pastRuns(place)]).toMatchObject([{ ...BEFORE, [file]: 'saved' }, []]);
});

test.each(['drafting', 'checking', 'changing'])('a cancel during %s leaves nothing', async (when) => {
  const { apply, tree, place } = setUp();
  const cancel = new AbortController();
  const onProgress = ({ phase, done }) => void (phase === when && done === 4 && cancel.abort(new Error('cancelled')));
  await expect(apply(PLAN, { signal: cancel.signal, onProgress })).rejects.toThrow(/^cancelled$/);
  expect([tree(), await place.disk.list('.journal')]).toEqual([BEFORE, []]);
});

test('files go several at a time, and progress counts every byte', async () => {
  let [writing, most, last] = [0, 0];
  const limit = (disk) => ({
    ...disk,
    async create(...args) {
      most = Math.max(most, ++writing);
      await disk.create(...args).finally(() => writing--);
    },
  });
  const plan = Array.from({ length: 9 }, (_, i) => ({ path: `${i}.txt`, after: text('four') }));
  await setUp({ limit }).apply(plan, { atOnce: 3, onProgress: (progress) => void (last = progress) });
  expect([most, last]).toMatchObject([3, { phase: 'changing', done: 9, total: 9, bytes: 36, totalBytes: 36 }]);
});

test('a file that reads back differently never takes its place', async () => {
  const limit = (disk) => ({
    ...disk,
    create: (path, content) => disk.create(path, path.startsWith('.diptych-') ? [Buffer.from('xx')] : content),
  });
  const { apply, tree } = setUp({ limit });
  await expect(apply()).rejects.toThrow('Cannot change a.txt: what was written reads back differently.');
  expect(tree()).toEqual(BEFORE);
});

test('only the newest runs are kept, and one that changes nothing is none', async () => {
  const { apply, undo, project } = setUp();
  for (const n of [1, 2, 3])
    await apply([{ path: 'a.txt', before: text(`a${n}`), after: text(`a${n + 1}`) }], { keep: 2 });
  await apply([{ path: 'a.txt', before: text('a4'), after: text('a4') }]);
  expect(readdirSync(project.path('.journal'))).toHaveLength(2);
  for (const expected of ['a3', 'a2', 'a2']) expect(await undo().then(() => project.read('a.txt'))).toBe(expected);
});

test('a damaged backup is not put back', async () => {
  const { apply, undo, project, inRun } = setUp();
  await apply();
  writeFileSync(inRun('0'), 'xx');
  expect([(await undo()).kept, project.read('a.txt'), project.read('c.txt')]).toEqual([['a.txt'], 'a2', 'c1']);
});

test.each([
  [{ format: 1, changes: [{ path: '../outside.txt', after: text('mine') }] }, 'is damaged'],
  [{ format: 2, changes: [] }, 'from a newer Diptych'],
])('an edited record is refused: %#', async (record, reason) => {
  const { apply, undo, project, inRun } = setUp();
  await apply();
  writeFileSync(project.path('../outside.txt'), 'mine');
  writeFileSync(inRun('applied.json'), JSON.stringify({ id: 'ab', time: '', newFolders: [], ...record }));
  await expect(undo()).rejects.toThrow(reason);
  expect(existsSync(project.path('../outside.txt'))).toBe(true);
});

test('two runs do not mix, and another machine’s lock holds until it has been silent for a minute', async () => {
  const { run, apply, project, tree } = setUp();
  await run(() => expect(apply()).rejects.toThrow('Another Diptych is changing'));

  const lock = project.path('.journal/lock-00000000-1-00000000');
  const age = (path) => utimesSync(path, new Date(Date.now() - 600_000), new Date(Date.now() - 600_000));
  mkdirSync(lock);
  writeFileSync(`${lock}/beat-7`, '');
  age(lock);
  await expect(apply()).rejects.toThrow('Another Diptych is changing');
  age(`${lock}/beat-7`);
  await apply();
  expect([tree(), existsSync(lock)]).toEqual([AFTER, false]);
});
