import { expect, test } from 'vitest';
import { WorstDrifts } from '../../../renderer/compare/worst-drifts';
import { ORDERS, displacedFiles, totalsOf } from '../../../renderer/overview/sorting';

const entry = (file, fields) => ({ file, id: 'fox', revision: '1', summary: { animations: ['idle'] }, ...fields });
const drifting = (...pixels) => pixels.map((java) => ({ drift: { java } }));

function measuredByHand() {
  const asked = [];
  const drifts = new WorstDrifts(() => new Promise((resolve, reject) => asked.push({ resolve, reject })));
  return { drifts, asked };
}

test('a figure stands only for its own revision, in whatever order the answers come', async () => {
  const { drifts, asked } = measuredByHand();
  const at = (revision) => drifts.of(entry('a', { revision }));
  expect([at('1'), at('1'), asked.length]).toEqual(['measuring', 'measuring', 1]);
  await asked[0].resolve(drifting(1, 3));
  expect([at('1'), at('2'), at('3')]).toEqual([3, 'measuring', 'measuring']);

  await asked[2].resolve(drifting(5));
  await asked[1].resolve(drifting(4));
  expect(at('3')).toBe(5);
  expect(drifts.of(entry('a', { revision: '4', summary: undefined }))).toBeUndefined();
});

test('a lost answer is asked for again, and a model that cannot be measured is not', async () => {
  const { drifts, asked } = measuredByHand();
  drifts.of(entry('a'));
  await asked[0].reject(new Error('The connection is lost.'));
  expect(drifts.of(entry('a'))).toBe('measuring');
  await asked[1].resolve(undefined);
  expect([drifts.of(entry('a')), asked.length]).toEqual([undefined, 2]);
});

test('of the models with one id, only the one in the pack is counted', () => {
  const models = [entry('a', { packBytes: 100 }), entry('b', { packBytes: 20 }), entry('c', { summary: undefined })];
  const displaced = displacedFiles(models);
  const cards = models.map((model) => ({ model, displaced: displaced.has(model.file) }));
  expect(totalsOf(cards)).toBe('2 models · 20 B in the pack · 1 duplicate left out');
  expect(cards.map(ORDERS.size.weigh)).toEqual([0, 20, 0]);
});

test('a model that is not included takes no room in the pack', () => {
  const cards = [false, true].map((excluded) => ({ model: entry('a', { packBytes: 20 }), excluded }));
  expect(totalsOf(cards)).toBe('1 model · 20 B in the pack · 1 not included');
});

test('a file that the release leaves out does not take its id from another', () => {
  const models = ['a/owl.bbmodel', 'b/owl.bbmodel'].map((file) => ({ file, id: 'owl', summary: {} }));
  expect([...displacedFiles(models, ['b/owl.bbmodel'])]).toEqual(['b/owl.bbmodel']);
});
