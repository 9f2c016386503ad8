import {
  copyFileSync,
  existsSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ASSETS } from '#core/pack/layout';
import { SETTLING_MS } from '#electron/workspace/disk/stamp';
import { ZIP, build, put, readZip, runCli } from '#test/support/cli';
import { cubeOf, modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';
import { isWindows } from '#test/support/systems';

const tall = (height) => modelOf({ elements: [cubeOf('box', { to: [3, height, 1] })] });
const display = (x) => ({ textures: { 0: 'skin' }, elements: [], display: { gui: { rotation: [x, 0, 0] } } });
// Windows lets only an administrator link to a file.
const link = isWindows ? copyFileSync : symlinkSync;
const letFilesSettle = () => sleep(SETTLING_MS + 100);

async function outcome(project, ...flags) {
  const { files, models, diagnostics } = await build(project, ...flags);
  return { files, models, diagnostics };
}

/** The models that need no worker, found by giving the workers too little memory to start. */
async function recalled(project, ...flags) {
  const env = { DIPTYCH_WORKER_MB: '1' };
  const { stdout } = await runCli(project, ['check', project.root, '--json', ...flags], { env });
  return JSON.parse(stdout).models.map(({ id }) => id);
}

test('cached, uncached and damaged-cache builds give the same bytes, and a companion counts as an input', async () => {
  const project = projectForTest({ 'a.bbmodel': tall(2), 'b.bbmodel': tall(9) });
  const cache = project.env.DIPTYCH_CACHE;
  const fresh = await outcome(project, '--no-cache');
  expect(existsSync(cache)).toBe(false);
  expect([await outcome(project), await outcome(project)]).toEqual([fresh, fresh]);

  const [first, second] = readdirSync(cache).map((name) => join(cache, name));
  put(first, readFileSync(second));
  put(second, readFileSync(second).fill(0, 900, 910));
  expect(await outcome(project)).toEqual(fresh);

  project.write({ 'a.json': display(0) });
  expect(await outcome(project)).toEqual(await outcome(project, '--no-cache'));
  expect(readZip(project.out, ZIP).paths).toContain(`${ASSETS}items/display/a.json`);
});

test('an untouched model is not read again, and no change to what it looked for is missed', async () => {
  const ids = ['backdated', 'gains', 'loses', 'relinked', 'restyled', 'untouched'];
  const project = projectForTest({
    ...Object.fromEntries(ids.map((id) => [`${id}.bbmodel`, tall(2)])),
    'loses.json': display(10),
    'restyled.json': display(10),
    'imports/one.json': display(10),
    'imports/two.json': display(20),
  });
  link(project.path('imports/one.json'), project.path('relinked.json'));
  utimesSync(project.path('backdated.bbmodel'), 1000, 1000);
  await letFilesSettle();
  await build(project);
  expect(await recalled(project)).toEqual(ids);
  expect(await recalled(project, '--minecraft', '1.21.4')).toEqual([]);
  expect(await recalled(project, '--no-cache')).toEqual([]);

  // The same size, date and place on the disk.
  writeFileSync(project.path('backdated.bbmodel'), JSON.stringify(tall(3)));
  utimesSync(project.path('backdated.bbmodel'), 1000, 1000);
  project.write({ 'GAINS.json': display(10), 'restyled.json': display(20) });
  rmSync(project.path('loses.json'));
  rmSync(project.path('relinked.json'));
  link(project.path('imports/two.json'), project.path('relinked.json'));
  await letFilesSettle();
  expect(await recalled(project)).toEqual(['untouched']);
  expect(await outcome(project)).toEqual(await outcome(project, '--no-cache'));
  expect(await recalled(project)).toEqual(ids);

  const cache = project.env.DIPTYCH_CACHE;
  for (const name of readdirSync(cache).slice(0, -1)) put(join(cache, name), 'damaged');
  expect(await outcome(project)).toEqual(await outcome(project, '--no-cache'));
});

test('a file whose date is not safely in the past is always read', async () => {
  const project = projectForTest({ 'settled.bbmodel': tall(2), 'recent.bbmodel': tall(2) });
  const soon = new Date(Date.now() + 3_600_000);
  utimesSync(project.path('recent.bbmodel'), soon, soon);
  await letFilesSettle();
  await build(project);
  expect(await recalled(project)).toEqual(['settled']);
});
