import { expect, test } from 'vitest';
import { modelEntry, projectState, storesOf } from '#test/support/stores';
import { ProblemList } from '../../../renderer/problems/problem-list.svelte';

const problemIn = (file, message, fields) => ({
  ...{ code: 'data-invalid', severity: 'warning', editions: ['java', 'bedrock'], fix: '', places: [] },
  ...{ file, message, ...fields },
});
const A = [
  problemIn('a.bbmodel', 'one', { severity: 'error', editions: ['java'], places: [{ bone: 'arm' }] }),
  problemIn('a.bbmodel', 'two', { places: [{ path: 'spark.json', line: 4, column: 2 }] }),
];
const B = [problemIn('b.bbmodel', 'three')];

async function listing() {
  const models = [modelEntry('a.bbmodel', { problems: A }), modelEntry('b.bbmodel', { problems: B })];
  const stores = await storesOf(projectState(models, { otherFiles: ['spark.json'] }));
  const problems = new ProblemList(stores.link, stores.project, stores.selection, stores.shelf);
  return { ...stores, problems, shown: () => problems.shown.map(({ problem }) => problem.message) };
}

test('stepping starts at the problem in view, opens each one’s place, and goes round the ends', async () => {
  const { problems, selection } = await listing();
  const visits = [1, 1, 1, 1, -1].map((by) => {
    problems.step(by);
    return [problems.active.problem.message, selection.file, selection.visit.place];
  });
  expect(visits).toEqual([
    ['one', 'a.bbmodel', { bone: 'arm' }],
    ['two', 'spark.json', { line: 4, column: 2 }],
    ['three', 'b.bbmodel', {}],
    ['one', 'a.bbmodel', { bone: 'arm' }],
    ['three', 'b.bbmodel', {}],
  ]);
});

test('a hidden severity is still counted, and a filter of editions is not', async () => {
  const { problems, shown } = await listing();
  problems.showSeverity('warning', false);
  expect([shown(), problems.tally]).toEqual([['one'], { error: 1, warning: 2, info: 0 }]);
  problems.edition = 'bedrock';
  expect([shown(), problems.tally.error, problems.total.error]).toEqual([[], 0, 1]);
  problems.query = 'three';
  problems.clearFilters();
  expect(shown()).toEqual(['three']);
});

test('the list keeps to a model when its problem leads into another file', async () => {
  const { problems, shown, selection, select } = await listing();
  problems.selectedFileOnly.value = true;
  problems.choose(problems.shown[1]);
  expect([selection.file, shown()]).toEqual(['spark.json', ['one', 'two']]);
  await select('b.bbmodel');
  expect([problems.active.problem.message, shown()]).toEqual(['three', ['three']]);
});

test('a search ends with its project', async () => {
  const { problems, emit } = await listing();
  Object.assign(problems, { query: 'one', edition: 'java' });
  await emit('projectOpened', projectState());
  expect([problems.query, problems.edition]).toEqual(['', undefined]);
});

test('a long list opens on its groups, and a group opens for the user, a step, a search or its model', async () => {
  const files = ['a', 'b', 'c', 'd', 'e'].map((name) => `${name}.bbmodel`);
  const models = files.map((file) => {
    const own = [
      problemIn(file, `key ${file}`, { code: 'bone-flips', baking: 'available' }),
      problemIn(file, `value ${file}`),
    ];
    return modelEntry(file, {
      problems:
        file === 'e.bbmodel' ? [...own, problemIn(file, 'alone', { code: 'file-unreadable', severity: 'error' })] : own,
    });
  });
  const { link, project, selection, shelf, select } = await storesOf(projectState(models));
  const problems = new ProblemList(link, project, selection, shelf);
  const rows = () => problems.rows.map(({ group, listed }) => group?.key ?? listed.problem.message);
  expect(rows()).toEqual(['alone', 'bone-flips', 'data-invalid']);

  problems.chooseGroup(problems.rows[2].group);
  expect([problems.activeKey, rows().length]).toEqual([problems.rows[2].key, 3]);
  problems.step(1);
  expect([problems.activeGroup, problems.active.problem.message, rows().length]).toEqual([
    undefined,
    'value a.bbmodel',
    8,
  ]);
  problems.setOpen(problems.rows[2].group, false);
  problems.needsUserOnly = true;
  expect(rows()).toEqual(['alone', 'data-invalid']);

  problems.clearFilters();
  problems.query = 'key';
  expect(rows()).toEqual(['bone-flips', ...files.map((file) => `key ${file}`)]);

  problems.query = '';
  problems.grouping.value = 'model';
  await select('d.bbmodel');
  expect(rows()).toEqual(['e.bbmodel', ...files.slice(0, 4), 'key d.bbmodel', 'value d.bbmodel']);
});
