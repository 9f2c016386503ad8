// The disk fails at each of its steps in turn, in each way.
import { describe, expect, test } from 'vitest';
import { CannotRun } from '#electron/workspace/failure';
import { applyPlan } from '#electron/workspace/plans/apply';
import { pastRuns, withJournal } from '#electron/workspace/plans/journal';
import { DISK_FAULTS, faultAt, limitedDisk } from '#test/support/faulty-disk';
import { memoryDisk } from '#test/support/memory-disk';
import { AFTER, BEFORE, FILES, PLAN, planWith, text } from './example';

const same = (disk) => disk;
const SETTINGS = [
  ['a disk with links', { limit: same, staysInPlace: true }],
  ['a host that cannot move over a file', { limit: limitedDisk }],
  ['a journal on another disk', { limit: same, apart: true, staysInPlace: true }],
];
const apply = (journal) => journal.apply(PLAN, { keep: 5, atOnce: 3 });
const undo = (journal) => journal.takeBackLast();

function setUp({ limit, apart }) {
  const { disk, tree } = memoryDisk(FILES);
  const store = apart ? memoryDisk().disk : disk;
  function run(work, wrap = same) {
    const files = wrap(limit(disk));
    return withJournal(files, { disk: apart ? wrap(store) : files, folder: '.journal' }, work);
  }
  return { run, tree, store };
}

/** Gives each failing step to `attempt`, until one is past the end. */
async function atEveryStep(fault, fewest, attempt) {
  for (let step = 0; ; step++) {
    const { wrap, struck } = faultAt(step, fault);
    await attempt(wrap, `step ${step}`);
    if (!struck()) return expect(step).toBeGreaterThan(fewest);
  }
}

const failed = (work) =>
  work.then(
    () => undefined,
    (error) => (error instanceof CannotRun ? error : Promise.reject(error)),
  );

function expectWhole(tree, staysInPlace, step) {
  for (const [path, held] of Object.entries(tree).filter(([name]) => !name.includes('.diptych-'))) {
    expect(path.endsWith('c.txt') ? ['c1', 'c2'] : [BEFORE[path], AFTER[path]], `${path}, ${step}`).toContain(held);
  }
  if (staysInPlace) expect(tree['a.txt'], step).toBeDefined();
}

describe.each(Object.entries(DISK_FAULTS))('%s', (name, fault) => {
  test.each(SETTINGS)('while applying, on %s: the next run finds all of it or none', async (_, setting) => {
    await atEveryStep(fault, 50, async (wrap, step) => {
      const { run, tree, store } = setUp(setting);
      const error = await failed(run(apply, wrap));
      // A refused link leaves only the other way to back a file up.
      expectWhole(tree(), setting.staysInPlace && !name.startsWith('one'), step);
      if (error?.message.includes('Nothing was changed')) expect(tree(), step).toMatchObject(BEFORE);

      await run(async (journal) => journal.recovered);
      const isApplied = (await pastRuns({ disk: store, folder: '.journal' })).length === 1;
      if (!error) expect(isApplied, step).toBe(true);
      expect(tree(), step).toEqual(isApplied ? AFTER : BEFORE);
      if (!isApplied) await run(apply);
      expect(tree(), step).toEqual(AFTER);
      expect((await run(undo)).kept, step).toEqual([]);
      expect([tree(), await store.list('.journal')], step).toEqual([BEFORE, []]);
    });
  });

  test.each(SETTINGS)('while taking back, on %s: the next run completes it, and no more', async (_, setting) => {
    await atEveryStep(fault, 30, async (wrap, step) => {
      const { run, tree, store } = setUp(setting);
      await run((journal) => journal.apply([{ path: 'earlier.txt', after: text('earlier') }], { keep: 5 }));
      await run(apply);
      const error = await failed(run(undo, wrap));
      const { 'earlier.txt': earlier, ...rest } = tree();
      expectWhole(rest, setting.staysInPlace, step);
      const records = await Promise.all(
        (await store.list('.journal')).map((run) => store.list(`.journal/${run.name}`)),
      );
      const isOver = records.flat().filter((file) => file.name.endsWith('.json')).length === 1;
      if (!error) expect(isOver, step).toBe(true);
      if (!isOver) expect((await run(undo)).kept, step).toEqual([]);
      expect(tree(), step).toEqual({ ...BEFORE, 'earlier.txt': 'earlier' });
      expect(earlier).toBe('earlier');
    });
  });

  test('without a journal, each file is whole, and the message is true', async () => {
    await atEveryStep(fault, 30, async (wrap, step) => {
      const { disk, tree } = memoryDisk(FILES);
      const error = await failed(applyPlan(wrap(disk), planWith(text)));
      expectWhole(tree(), true, step);
      if (!error) expect(tree(), step).toEqual(AFTER);
      else if (name.startsWith('one')) expect(tree(), step).toEqual(BEFORE);
      else if (error.message.includes('Nothing was changed')) expect(tree(), step).toMatchObject(BEFORE);
      else expect(error.message, step).toContain('could not be put back');
      if (name === 'a full disk') expect(Object.keys(tree()).join(), step).not.toContain('.diptych-');
    });
  });
});

test('a kill while recovering from a kill that came between a file’s leaving and the new one’s arrival', async () => {
  const kill = DISK_FAULTS['a kill'];
  async function killedAt(step) {
    const state = setUp({ limit: limitedDisk });
    expect(await failed(state.run(apply, faultAt(step, kill).wrap))).toBeDefined();
    return state;
  }
  let first = 0;
  while ((await killedAt(first)).tree()['a.txt']) first++;
  await atEveryStep(kill, 20, async (wrap, step) => {
    const { run, tree } = await killedAt(first);
    await failed(run(undo, wrap));
    await run(undo);
    expect(tree(), step).toEqual(BEFORE);
  });
});
