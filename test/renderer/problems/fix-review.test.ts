import { expect, test } from 'vitest';
import { storesOf, toastsShown } from '#test/support/stores';
import { FixReview } from '../../../renderer/problems/fix-review.svelte';

const SAFE = { code: 'loop-mode-differs', file: 'a.bbmodel', message: 'one', fixable: true };
const OPEN = { code: 'particle-locator-missing', file: 'b.bbmodel', message: 'two', choices: ['hand', 'band'] };

const planOf = (id, files, skipped = []) => ({
  ...{ id, skipped, noEqual: [] },
  fixed: files.map((file) => ({ file })),
  files: files.map((file) => ({ file, changes: [] })),
});

async function reviewing(problems) {
  const stores = await storesOf();
  const review = new FixReview(stores.link);
  review.open({ title: 'Fix', problems });
  const requests = () =>
    stores
      .asked('planFixes')
      .at(-1)[0]
      .map(({ message, choice }) => [message, choice]);
  return { ...stores, review, requests };
}

test('among many, a question waits for its answer, and only the latest plan is applied', async () => {
  const { review, requests, answer, asked } = await reviewing([SAFE, OPEN]);
  expect(requests()).toEqual([['one', undefined]]);
  review.answer(OPEN, 'band');
  expect(requests()).toEqual([
    ['one', undefined],
    ['two', 'band'],
  ]);
  await review.apply();
  expect(asked('applyFixes')).toEqual([]);

  await answer('planFixes', planOf(2, ['a.bbmodel', 'b.bbmodel']));
  await answer('planFixes', planOf(1, ['a.bbmodel']));
  void review.apply();
  void review.apply();
  expect(asked('applyFixes')).toEqual([[2]]);
  await answer('applyFixes', planOf(2, ['a.bbmodel'], [{ file: 'b.bbmodel', reason: 'It has changed.' }]));
  expect(review.subject).toBeUndefined();
  expect(toastsShown()).toEqual([
    'Left b.bbmodel alone. It has changed.',
    expect.stringMatching(/^Fixed 1 problem in a\.bbmodel\. If Blockbench/),
  ]);
});

test('a lone question starts on its first answer, and a plan that fails cannot be applied', async () => {
  const { review, requests, answer, emit } = await reviewing([OPEN]);
  expect(requests()).toEqual([['two', 'hand']]);
  await answer('planFixes', new Error('The folder is gone.'));
  expect([review.failure, review.canApply]).toEqual(['The folder is gone.', false]);
  await emit('projectOpened', undefined);
  expect(review.subject).toBeUndefined();
});

test('undo names a file that was saved since, and says when there is nothing to undo', async () => {
  const { review, answer } = await reviewing([]);
  void review.undo();
  await answer('undoFixes', { fixed: [], edited: ['a.yml'], kept: ['b.bbmodel'] });
  void review.undo();
  await answer('undoFixes', undefined);
  expect(toastsShown()).toEqual([
    'Took back the fixes in a.yml.',
    'Kept what was saved since the fix, in b.bbmodel.',
    'There is no fix to undo.',
  ]);
});
