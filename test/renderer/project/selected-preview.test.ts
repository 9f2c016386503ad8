import { expect, test } from 'vitest';
import { modelEntry, storesOf, toastsShown } from '#test/support/stores';

test('the old preview stays until the new one comes, and a late answer is dropped', async () => {
  const { preview, answer, select } = await storesOf();
  await answer('getPreview', 'first a');
  await select('b.bbmodel');
  expect([preview.current, preview.loading]).toEqual(['first a', true]);
  await select('a.bbmodel');
  await answer('getPreview', 'second a');
  await answer('getPreview', 'late b');
  expect([preview.current, preview.file, preview.loading]).toEqual(['second a', 'a.bbmodel', false]);
});

test('only a new revision loads it again, and neither that nor a rename is a new opening', async () => {
  const { preview, answer, asked, change, select } = await storesOf();
  await answer('getPreview', 'a');
  const { opening } = preview;
  await change({ models: [modelEntry('a.bbmodel'), modelEntry('b.bbmodel', { revision: '2' })] });
  expect(asked('getPreview')).toEqual([]);
  await change({ models: [modelEntry('a.bbmodel', { revision: '2' })] });
  await answer('getPreview', 'saved');
  const [from, to] = ['a.bbmodel', 'z.bbmodel'];
  await change({ removedModels: [from], models: [modelEntry(to)], renamedModels: [{ from, to }] });
  expect([preview.current, preview.loading]).toEqual(['saved', false]);
  await answer('getPreview', 'renamed');
  expect([preview.current, preview.opening]).toEqual(['renamed', opening]);
  await select('b.bbmodel');
  await answer('getPreview', 'b');
  expect(preview.opening).not.toBe(opening);
});

test('a failed reload says so and keeps the preview, but another model never borrows it', async () => {
  const { preview, answer, select, setConnected } = await storesOf();
  await answer('getPreview', 'a');
  await setConnected(false);
  await setConnected(true);
  await answer('getPreview', new Error('It stopped.'));
  expect([preview.current, toastsShown()]).toEqual(['a', ['It stopped.']]);
  await select('b.bbmodel');
  await answer('getPreview', undefined);
  expect([preview.current, preview.loading]).toEqual([undefined, false]);
});
