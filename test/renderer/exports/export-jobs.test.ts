import { expect, test, vi } from 'vitest';
import { projectState, settle, storesOf, toastsShown } from '#test/support/stores';
import { ExportJobs } from '../../../renderer/exports/export-jobs.svelte';

const REQUEST = { out: '/out', otherProjects: [], profiles: [], overrides: {}, unpacked: false };
const jobsOf = (...statuses) =>
  statuses.map((status, index) => ({ id: index + 1, project: 'models', status, progress: 0.5 }));

async function exporting(state) {
  const stores = await storesOf();
  const host = { onWorkspaceRestarted: vi.fn(), showProgress: vi.fn(), showJobs: vi.fn() };
  const queue = new ExportJobs(stores.link, stores.project, host);
  await stores.answer('getExports', state);
  async function restart() {
    host.onWorkspaceRestarted.mock.lastCall[0]();
    await settle();
  }
  return { ...stores, queue, host, restart };
}

test.each([
  ['one that asks', ['running', 'asking', 'failed'], 2],
  ['the oldest unfinished one', ['done', 'running', 'queued', 'failed'], 2],
  ['one that failed', ['failed', 'done'], 1],
  ['the latest', ['done', 'cancelled', 'done'], 3],
])('the job in view is %s, until the user chooses', async (_, statuses, id) => {
  const { queue } = await exporting({ jobs: jobsOf(...statuses) });
  expect(queue.active.id).toBe(id);
  queue.choose({ id: (id % statuses.length) + 1 });
  expect(queue.active.id).toBe((id % statuses.length) + 1);
});

test('a new export shows its jobs and its progress, and earlier failures stop counting', async () => {
  const { queue, host, answer, emit, asked } = await exporting({ jobs: jobsOf('failed') });
  expect(queue.failed).toHaveLength(1);
  void queue.start(REQUEST, false);
  await answer('startExport');
  expect(asked('exportOnChange')).toEqual([[undefined]]);
  await answer('exportOnChange');
  await emit('exportsChanged', { jobs: jobsOf('failed', 'running') });
  expect([queue.failed, host.showJobs.mock.calls.length, host.showProgress.mock.lastCall]).toEqual([[], 1, [0.5]]);
});

test('one answer does for the jobs that ask the same question, and for no other', async () => {
  const jobs = jobsOf('asking', 'asking', 'asking', 'asking').map((job) => ({ ...job, wouldDrop: ['a'] }));
  jobs[2].wouldDrop = ['b'];
  jobs[3].project = 'other';
  const { queue, asked } = await exporting({ jobs });
  void queue.confirm(jobs[0]);
  expect(asked('confirmExport')).toEqual([[2], [1]]);
});

test('after a restart an export that repeats starts again, and any other is said to be lost', async () => {
  const repeating = await exporting({ jobs: jobsOf('running'), onChange: REQUEST });
  await repeating.restart();
  expect([repeating.asked('exportOnChange'), toastsShown()]).toEqual([[[REQUEST]], []]);
  const single = await exporting({ jobs: jobsOf('running') });
  await single.restart();
  expect([single.asked('exportOnChange'), toastsShown()]).toEqual([[], [expect.stringContaining('Export again')]]);
});

test('the last request outlasts the workspace and takes the folder chosen now, but ends with its project', async () => {
  const { queue, emit } = await exporting({ jobs: [], last: REQUEST });
  await emit('exportsChanged', { jobs: [], out: '/new' });
  expect(queue.lastRequest).toEqual({ ...REQUEST, out: '/new' });
  await emit('projectOpened', projectState([], { root: '/other' }));
  expect(queue.lastRequest).toBeUndefined();
});
