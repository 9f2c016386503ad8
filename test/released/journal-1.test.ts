// A journal as fixes and installs have stored it. Never edit it or what it means: a new format gets a new file.
import { expect, test } from 'vitest';
import { localDisk } from '#electron/workspace/disk/local-disk';
import { withJournal } from '#electron/workspace/plans/journal';
import { treeOf } from '#test/support/faulty-disk';
import { projectForTest } from '#test/support/studio-client';

const OLD = '{"sha1":"c00dbbc9dadfbe1e232e93a729dd4752fade0abf","size":3}';
const NEW = '{"sha1":"c2a6b03f190dfb2b4aa91f8af8d477a9bc3401dc","size":3}';
const RECORD = `{"format":1,"id":"0123456789abcdef","time":"2026-01-02T03:04:05.000Z","note":{"packId":"town"},"newFolders":["x"],"changes":[{"path":"a","before":${OLD},"after":${NEW}},{"path":"x/b","after":${NEW}},{"path":"c","before":${OLD}},{"path":"d","to":"e"}]}`;
const RUN = '.journal/run-1-0123456789abcdef';
const APPLIED = { a: 'new', 'x/b': 'new', e: 'moved', [`${RUN}/0`]: 'old', [`${RUN}/2`]: 'old' };
const ORIGINAL = { a: 'old', c: 'old', d: 'moved' };
const DRAFT = { 'x/.diptych-0123456789abcdef-1': 'new' };

async function takeBack(files) {
  const { root } = projectForTest(files);
  const disk = localDisk(root);
  const run = await withJournal(disk, { disk, folder: '.journal' }, (journal) => journal.takeBackLast());
  expect(treeOf(root)).toEqual(ORIGINAL);
  return run;
}

test.each([
  ['applied', APPLIED],
  ['undoing', APPLIED],
  ['changing', { c: 'old', d: 'moved', [`${RUN}/0`]: 'old', ...DRAFT }],
])('a run that is %s is taken back whole', async (state, files) => {
  const run = await takeBack({ ...files, [`${RUN}/${state}.json`]: RECORD });
  expect(run).toMatchObject({ time: '2026-01-02T03:04:05.000Z', note: { packId: 'town' }, kept: [] });
});

test('a run that was drafting is cleared away', async () => {
  expect(await takeBack({ ...ORIGINAL, ...DRAFT, [`${RUN}/drafting.json`]: RECORD })).toBeUndefined();
});
