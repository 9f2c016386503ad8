import { expect, test } from 'vitest';
import { modelEntry, projectState, storesOf } from '#test/support/stores';

test('a project opens on the file that was open last, and another project on its top model', async () => {
  const { selection, select, shelf } = await storesOf();
  expect(selection.file).toBe('a.bbmodel');
  await select('b.bbmodel');
  expect((await storesOf(projectState(), shelf)).selection.file).toBe('b.bbmodel');
  expect((await storesOf(projectState(undefined, { root: '/other' }), shelf)).selection.file).toBe('a.bbmodel');
});

test('the model and its bone stay chosen behind another kind of file, but not behind another model', async () => {
  const { selection, select } = await storesOf(projectState(undefined, { otherFiles: ['x.scenario'] }));
  selection.goTo('b.bbmodel', { bone: 'arm' });
  await select('x.scenario');
  expect([selection.kind, selection.model, selection.part.bone]).toEqual(['scenario', 'b.bbmodel', 'arm']);
  await select('a.bbmodel');
  expect(selection.part).toBeUndefined();
});

test('a file that goes and comes back is selected again, and a renamed one is followed', async () => {
  const { selection, change } = await storesOf();
  await change({ removedModels: ['a.bbmodel'] });
  expect(selection.file).toBeUndefined();
  await change({ models: [modelEntry('a.bbmodel')] });
  expect(selection.file).toBe('a.bbmodel');
  const [from, to] = ['a.bbmodel', 'z.bbmodel'];
  await change({ removedModels: [from], models: [modelEntry(to)], renamedModels: [{ from, to }] });
  expect([selection.file, selection.model]).toEqual([to, to]);
});

test('of files that do not exist, only the settings can be gone to', async () => {
  const { selection } = await storesOf();
  selection.goTo('gone.bbmodel');
  expect(selection.file).toBe('a.bbmodel');
  selection.goTo('project.diptych', { line: 3 });
  expect([selection.file, selection.visit.place]).toEqual(['project.diptych', { line: 3 }]);
});
