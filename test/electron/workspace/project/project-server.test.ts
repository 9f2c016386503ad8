import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { relative } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openServer, withServer } from '#electron/workspace/server/open';
import { readServer } from '#electron/workspace/server-files/read';
import { eventually, openLive } from '#test/support/live-project';
import { BOSSES, FMM, mobWith, serverFiles } from '#test/support/server-files';
import { projectForTest } from '#test/support/studio-client';

const FOX = `${FMM}/models/fox.bbmodel`;
const missing = (live) => live.state().problems.filter(({ code }) => code === 'server-model-missing').length;

/** Every path below `root` that Node is asked to list, look at or watch. */
function touchedBelow(root) {
  const spies = ['readdirSync', 'statSync', 'lstatSync', 'watch'].map((name) => vi.spyOn(fs, name));
  syncBuiltinESMExports();
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });
  return () =>
    spies.flatMap(({ mock }) => mock.calls.map(([path]) => relative(root, String(path)).replaceAll('\\', '/')));
}

test('a server’s root is its own server, is followed, and nothing else in it is walked or watched', async () => {
  const others = ['world/region/r.mca', 'plugins/ModelEngine/blueprints/x.bbmodel', `${FMM}/output/pack/a.json`];
  const project = projectForTest(
    serverFiles({
      ...Object.fromEntries(others.map((path) => [path, ''])),
      [FOX]: mobWith(),
      [`${BOSSES}/a.yml`]: 'customModel: fax',
    }),
  );
  const touched = touchedBelow(project.root);
  const { live } = openLive(project);
  await live.settled();
  expect(live.state()).toMatchObject({
    models: [{ file: FOX, status: 'ready' }],
    otherFiles: [],
    server: { release: '2.16.0' },
    settings: { server: { release: '2.16.0' } },
  });
  expect(missing(live)).toBe(1);

  project.write({ [`${BOSSES}/a.yml`]: 'customModel: fox' });
  await eventually(() => missing(live)).toBe(0);
  project.write({ [`${FMM}/config.yml`]: 'deathBlendTicks: 9' });
  await eventually(() => live.state().settings.server.deathBlendTicks).toBe(9);
  expect(touched()).toContain(`${FMM}/models`);
  expect(touched().filter((path) => /^world|ModelEngine\/|output\//.test(path))).toEqual([]);
});

test('a chosen server counts until it is taken away', async () => {
  const { root } = projectForTest(serverFiles({ [`${BOSSES}/a.yml`]: 'customModel: wolf' }));
  const project = projectForTest({ 'fox.bbmodel': mobWith() });
  const { live } = openLive(project);
  const seen = async () => (await live.settled(), [live.state().settings.server.release, missing(live)]);
  expect(await seen()).toEqual(['', 0]);
  live.setServer(await withServer(openServer(root), readServer));
  expect(await seen()).toEqual(['2.16.0', 1]);
  project.write({ 'wolf.bbmodel': mobWith() });
  await eventually(() => missing(live)).toBe(0);
  live.setServer(undefined);
  expect(await seen()).toEqual(['', 0]);
});
