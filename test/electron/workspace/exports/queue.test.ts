import { existsSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ExportQueue } from '#electron/workspace/exports/queue';
import { snapshotOf } from '#test/support/cli';
import { eventually, openLive } from '#test/support/live-project';
import { cubeOf, modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';

const model = modelOf();

function queueFor(files) {
  const project = projectForTest(files);
  const { live } = openLive(project);
  const queue = new ExportQueue(live);
  onTestFinished(() => queue.close());
  const request = { out: project.out, otherProjects: [], profiles: [], overrides: {}, unpacked: false };
  return { project, live, queue, request, jobs: () => queue.state().jobs };
}

test('each project and profile is a job with its own result', async () => {
  const { project, queue, request, jobs } = queueFor({
    'm.bbmodel': model,
    'project.diptych': 'profiles = { a = {} b = {} }',
  });
  queue.start({
    ...request,
    profiles: ['a', 'b'],
    otherProjects: [join(project.home, 'absent')],
    overrides: { minecraft: '26.1' },
  });
  await eventually(jobs).toMatchObject([
    { profile: 'a', status: 'done', progress: 1, report: { minecraft: '26.1' } },
    { profile: 'b', status: 'done', out: join(project.out, 'models-under-test', 'b') },
    { project: 'absent', status: 'failed', error: expect.stringContaining('does not exist') },
    { project: 'absent', status: 'failed' },
  ]);
});

test('a cancelled job writes nothing, whether it ran or waited', async () => {
  const { project, queue, request, jobs } = queueFor({
    'm.bbmodel': model,
    'project.diptych': 'profiles = { a = {} b = {} c = {} }',
  });
  queue.start({ ...request, profiles: ['a', 'b', 'c'] });
  for (const { id } of jobs().slice(0, 2)) queue.cancel(id);
  await eventually(() => jobs().map(({ status }) => status)).toEqual(['cancelled', 'cancelled', 'done']);
  expect(readdirSync(project.out)).toEqual(['c']);
});

test('an export asks before it drops a model', async () => {
  const { project, queue, request, jobs } = queueFor({ 'm.bbmodel': model, 'bad.bbmodel': '' });
  queue.start(request);
  await eventually(jobs).toMatchObject([{ status: 'asking', wouldDrop: ['bad.bbmodel'] }]);
  expect(existsSync(project.out)).toBe(false);
  queue.confirm(jobs()[0].id);
  await eventually(jobs).toMatchObject([{ status: 'done', report: { models: [{ id: 'm' }] } }]);
});

test('unsaved edits are not exported', async () => {
  const { live, queue, request, jobs } = queueFor({ 'm.bbmodel': model, 'project.diptych': '' });
  live.setUnsaved('project.diptych', 'minecraft = "1.21.4"');
  queue.start(request);
  await eventually(jobs).toMatchObject([{ report: { minecraft: '1.21.11' } }]);
});

test('exporting on change never ships a half-finished save', async () => {
  const { project, queue, request, jobs } = queueFor({ 'm.bbmodel': model });
  queue.follow(request);
  project.write({ 'n.bbmodel': model });
  await eventually(jobs).toMatchObject([{ status: 'done', report: { models: [{ id: 'm' }, { id: 'n' }] } }]);
  const lastBuild = snapshotOf(project.out);

  project.write({ 'n.bbmodel': '{"meta":' });
  await eventually(jobs).toMatchObject([{ status: 'asking', wouldDrop: ['n.bbmodel'] }]);
  expect(snapshotOf(project.out)).toEqual(lastBuild);

  project.write({ 'n.bbmodel': modelOf({ elements: [cubeOf('box', { to: [5, 5, 5] })] }) });
  await eventually(jobs).toMatchObject([{ status: 'done', report: { changes: { changed: ['n'] } } }]);
  queue.follow(undefined);
  expect(queue.state().onChange).toBeUndefined();
});

test('exporting on change asks before it drops the models behind a link that has broken', async () => {
  const { project, queue, request, jobs } = queueFor({ 'm.bbmodel': model, '.store/n.bbmodel': model });
  queue.follow(request);
  symlinkSync(project.path('.store'), project.path('shared'), 'junction');
  await eventually(jobs).toMatchObject([{ status: 'done', report: { models: [{ id: 'm' }, { id: 'n' }] } }]);
  renameSync(project.path('.store'), project.path('.moved'));
  await eventually(jobs).toMatchObject([{ status: 'asking', wouldDrop: ['shared/n.bbmodel'] }]);
});

test('a job that pauses for a merged pack goes on with the settings and the consent of that moment', async () => {
  const settings = (name, minecraft) => ({ profiles: { [name]: { minecraft, merge: ['../town'] } } });
  const { project, live, queue, request, jobs } = queueFor({
    'm.bbmodel': model,
    '../town/pack.mcmeta': { pack: {} },
    'project.diptych': settings('a', '1.21.4'),
  });
  queue.start({ ...request, profiles: ['a'] });
  await eventually(jobs).toMatchObject([{ status: 'asking', wouldDrop: ['../town'] }]);
  expect(live.state().outsidePaths).toEqual([project.path('../town')]);

  project.write({ 'project.diptych': settings('b', '26.1') });
  live.allowPaths(live.state().outsidePaths);
  queue.confirm(jobs()[0].id);
  await eventually(jobs).toMatchObject([
    { out: join(project.out, 'b'), report: { minecraft: '26.1', merged: ['../town'] } },
  ]);
});

test('an export that is asked for twice is made once', async () => {
  const { queue, request, jobs } = queueFor({ 'm.bbmodel': model });
  queue.start(request);
  queue.start(request);
  expect(jobs()).toHaveLength(1);
  await eventually(jobs).toMatchObject([{ status: 'done' }]);
  expect(jobs()[0].report.changes).toBeUndefined();
});
