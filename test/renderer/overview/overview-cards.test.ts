import { expect, test } from 'vitest';
import { modelEntry, projectState, storesOf } from '#test/support/stores';
import { MeasuredDrift } from '../../../renderer/compare/measured-drift.svelte';
import { OverviewCards } from '../../../renderer/overview/overview-cards.svelte';
import { ProblemList } from '../../../renderer/problems/problem-list.svelte';

async function overviewOf() {
  const summary = { animations: [{}] };
  const models = [
    modelEntry('z/ant.bbmodel', { summary }),
    modelEntry('bee.bbmodel', { problems: [{ file: 'bee.bbmodel', severity: 'error' }] }),
    modelEntry('cat.bbmodel', { summary }),
  ];
  const stores = await storesOf(projectState(models));
  const { link, project, selection, preview, shelf } = stores;
  const problems = new ProblemList(link, project, selection, shelf);
  const overview = new OverviewCards(link, project, problems, new MeasuredDrift(link, project, preview));
  return { ...stores, overview, ids: () => overview.cards.map(({ model }) => model.id) };
}

test('cards go by name, whatever their folder, and a search and a filter end with their project', async () => {
  const { overview, ids, emit } = await overviewOf();
  expect(ids()).toEqual(['z/ant', 'bee', 'cat']);
  overview.filter = 'clean';
  expect(ids()).toEqual(['z/ant', 'cat']);
  overview.query = 'cat';
  expect(ids()).toEqual(['cat']);
  await emit('projectOpened', projectState([modelEntry('a.bbmodel', { status: 'pending' })]));
  expect(ids()).toEqual(['a']);
});

test('sorting by drift has every animated model measured, and places each as its figure comes', async () => {
  const { overview, ids, asked, answer } = await overviewOf();
  expect([ids().length, asked('getDriftSummary')]).toEqual([3, []]);
  overview.order = 'drift';
  expect(overview.unsorted).toBe(2);
  await answer('getDriftSummary', [{ drift: { java: 3, bedrock: 0, editions: 3 } }]);
  expect([ids(), overview.unsorted]).toEqual([['cat', 'z/ant', 'bee'], 1]);
  await answer('getDriftSummary', [{ drift: { java: 0, bedrock: 5, editions: 5 } }]);
  expect([ids(), overview.unsorted]).toEqual([['z/ant', 'cat', 'bee'], 0]);
});
