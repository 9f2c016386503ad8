import { expect, test } from 'vitest';
import { modelEntry, projectState, settle, storesOf } from '#test/support/stores';

test('a lone change shows at once, and those that follow it show together', async () => {
  const { project, emit } = await storesOf(projectState([]));
  for (const file of ['m10', 'm2', 'm1']) await emit('projectChanged', { models: [modelEntry(file)] });
  expect(project.modelFiles).toEqual(['m10']);
  await settle(1000);
  expect(project.modelFiles).toEqual(['m1', 'm2', 'm10']);
});

test('changes that still wait do not reach the next project', async () => {
  const { project, emit } = await storesOf();
  for (const file of ['c', 'd']) await emit('projectChanged', { models: [modelEntry(file)] });
  await emit('projectOpened', projectState(['z'], { root: '/other' }));
  await settle(1000);
  expect([project.root, project.modelFiles]).toEqual(['/other', ['z']]);
});

test('it is out of reach without its connection or its folder, and is fetched again after a restart', async () => {
  const { project, setConnected, answer, change } = await storesOf();
  await setConnected(false);
  expect([project.isReachable, project.models.length]).toEqual([false, 2]);
  await setConnected(true);
  await answer('getProject', projectState([modelEntry('c', { status: 'pending' })]));
  expect([project.isReachable, project.modelFiles, project.pending]).toEqual([true, ['c'], 1]);
  await change({ facts: { missing: true } });
  expect(project.isReachable).toBe(false);
});

test('the settings file is named as it is spelled on disk', async () => {
  const { project } = await storesOf(projectState([], { otherFiles: ['Project.Diptych'] }));
  expect([project.settingsFile, project.kindOf('Project.Diptych')]).toEqual(['Project.Diptych', 'settings']);
});
