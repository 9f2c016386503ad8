import { readFileSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { lostSources } from '#core/convert/sources';
import { whenAtRest } from '#electron/workspace/exports/following';
import { CLI, startCli } from '#test/support/cli';
import { sparking } from '#test/support/effects';
import { eventually, openLive } from '#test/support/live-project';
import { modelOf, pngOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';
import { testUnlessWindows } from '#test/support/systems';

test('a save that deletes its file first ends the rest, and the next comes only once it is whole', async () => {
  const project = projectForTest({ 'm.bbmodel': modelOf() });
  const { live } = openLive(project);
  const rests = [];
  onTestFinished(whenAtRest(live, (disturbed) => rests.push({ disturbed, models: live.contents().models.length })));
  const seen = () => rests.map(({ disturbed, models }) => [disturbed.aborted, models]);
  await eventually(seen).toEqual([[false, 1]]);

  rmSync(project.path('m.bbmodel'));
  live.refresh();
  expect(seen()).toEqual([[true, 1]]);
  project.write({ 'm.bbmodel': modelOf() });
  await eventually(seen).toEqual([
    [true, 1],
    [false, 1],
  ]);
});

test('a log outdates no build, and a source that is written without end does not put one off for ever', async () => {
  const project = projectForTest({ 'm.bbmodel': modelOf() });
  const { live } = openLive(project);
  await live.settled();
  const outdated = [];
  live.onBuildOutdated((paths) => outdated.push(...paths));
  project.write({ 'log.txt': '1', 'log.json': '1' });
  live.refresh();
  expect(outdated).toEqual([]);

  let rests = 0;
  onTestFinished(whenAtRest(live, () => rests++));
  await eventually(() => {
    project.write({ 'project.diptych': `// ${performance.now()}` });
    live.refresh();
    return rests;
  }).toBeGreaterThan(0);
});

testUnlessWindows('sh', 'a build that prints into its project does not take that for a source', async () => {
  const project = projectForTest({ 'm.bbmodel': modelOf(), 'build.json': '' });
  const command = ['sh', '-c', `exec "$@" > "${project.path('build.json')}"`, 'sh', process.execPath, CLI];
  startCli(project, ['build', project.root, '--out', project.out, '--bake', '--watch', '--json'], { command });
  await eventually(() => project.read('build.json')).toMatch(/\n$/);
  const { readable, unreadable } = JSON.parse(project.read('build.json'));
  expect([readable, unreadable]).toEqual([['m.bbmodel', 'project.diptych'], []]);
});

test('any source that is cut short is lost, but not one that never was readable or is deleted', async () => {
  const [model, { files }] = sparking();
  const sources = {
    ...files,
    'm.bbmodel': model,
    'm.json': { elements: [] },
    'm.yml': 'name: "A name that is long enough"',
    'pack.png': pngOf(),
    'loose.png': pngOf(),
    'town/assets/town/lang/en_us.json': { a: 'b' },
    'project.diptych': { bake: true, merge: ['town'] },
  };
  const project = projectForTest({ ...sources, 'never.json': '{', 'town/assets/town/never.json': '{' });
  const { live } = openLive(project, { watch: false });
  async function read() {
    live.refresh();
    await live.settled();
    return live.contents().sources;
  }
  const before = await read();
  for (const file of Object.keys(sources)) {
    const bytes = readFileSync(project.path(file));
    project.write({ [file]: bytes.subarray(0, bytes.length >> 1) });
    expect(lostSources(before, await read())).toEqual([file]);
    project.write({ [file]: bytes });
  }
  rmSync(project.path('spark.json'));
  expect(lostSources(before, await read())).toEqual([]);
});
