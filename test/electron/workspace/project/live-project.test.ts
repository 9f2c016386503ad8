import { cpSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { whenAtRest } from '#electron/workspace/exports/following';
import { put } from '#test/support/cli';
import { sparking } from '#test/support/effects';
import { eventually, openLive } from '#test/support/live-project';
import { cubeOf, modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';
import { testUnlessWindows } from '#test/support/systems';

const withCubes = (count) => modelOf({ elements: Array.from({ length: count }, (_, i) => cubeOf(`box${i}`)) });
const copies = (count, model) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i % 10}/m${i}.bbmodel`, model]));
const toldOf = (changes) => changes.flatMap(({ models = [] }) => models.map(({ file }) => file));
const DISPLAY = { textures: { 0: 'skin' }, elements: [] };

test('lists every model at once, and converts the chosen one before the rest', async () => {
  // While workers are starting, the chosen model may go to a spare one, which starts later still.
  await openLive(projectForTest(copies(10, withCubes(1))), { cache: false }).live.settled();
  const { live, changes } = openLive(projectForTest({ ...copies(100, withCubes(1)), 'z.bbmodel': withCubes(9) }));
  expect(live.state().models.filter(({ status }) => status === 'pending')).toHaveLength(101);
  expect((await live.preview('z.bbmodel')).source.id).toBe('z');
  await live.settled();
  expect(toldOf(changes).indexOf('z.bbmodel')).toBeLessThan(50);
  expect(new Set(toldOf(changes)).size).toBe(101);
});

test('counts down the models that a new setting has it convert again', async () => {
  const { live, changes } = openLive(projectForTest(copies(3, withCubes(1))));
  await live.settled();
  changes.length = 0;
  live.setUnsaved('project.diptych', 'bake = true');
  await live.settled();
  expect([changes[0].facts.converting, changes.at(-1).facts.converting]).toEqual([3, 0]);
});

test('follows files that are added, saved, renamed and deleted, in new folders too', async () => {
  const project = projectForTest({ 'a.bbmodel': withCubes(1) });
  const { live, changes, entry } = openLive(project);
  await live.settled();
  project.write({ 'new/deep/b.bbmodel': withCubes(2) });
  await eventually(() => entry('new/deep/b.bbmodel')?.summary?.cubes).toBe(2);
  writeFileSync(project.path('new/deep/b.bbmodel'), JSON.stringify(withCubes(3)));
  await eventually(() => entry('new/deep/b.bbmodel').summary?.cubes).toBe(3);

  renameSync(project.path('new'), project.path('mobs'));
  const rename = { from: 'new/deep/b.bbmodel', to: 'mobs/deep/b.bbmodel' };
  await eventually(() => changes.flatMap(({ renamedModels = [] }) => renamedModels)).toEqual([rename]);
  rmSync(project.path(rename.to));
  await eventually(() => changes.flatMap(({ removedModels = [] }) => removedModels)).toEqual([rename.from, rename.to]);
});

test('a companion that appears converts its own model again, and no other', async () => {
  const project = projectForTest({ 'a.bbmodel': withCubes(1), 'b.bbmodel': withCubes(1) });
  const { live, changes, entry } = openLive(project);
  await live.settled();
  changes.length = 0;
  project.write({ 'A.JSON': DISPLAY });
  await eventually(() => toldOf(changes)).toEqual(['a.bbmodel']);
  expect(entry('a.bbmodel').summary.hasDisplayModel).toBe(true);
  expect(changes[0].facts).toEqual({ otherFiles: ['A.JSON'], converting: 1 });
});

test('a clash between two models’ effects is a problem for as long as it lasts', async () => {
  const [first, { files }] = sparking({}, { key: { effect: 'b_c', file: 'spark.json' } });
  const [second] = sparking({}, { key: { effect: 'c', file: 'spark.json' } });
  const project = projectForTest({ ...files, 'a.bbmodel': first, 'a_b.bbmodel': second });
  const { live } = openLive(project);
  await live.settled();
  expect(live.contents().problems).toMatchObject([{ code: 'particle-name-clash', file: 'a_b.bbmodel' }]);
  project.write({ 'a.bbmodel': second });
  await eventually(() => live.state().problems).toEqual([]);
});

test('an unsaved edit stands in for its file until it is dropped', async () => {
  const { live, entry } = openLive(projectForTest({ 'a.bbmodel': withCubes(1), 'a.json': DISPLAY }));
  await live.settled();
  const saved = entry('a.bbmodel');
  live.setUnsaved('a.json', '{');
  await live.settled();
  expect(entry('a.bbmodel').problems).toMatchObject([{ code: 'display-model-invalid' }]);
  live.setUnsaved('a.json', undefined);
  await live.settled();
  expect(entry('a.bbmodel')).toEqual(saved);
});

test('a half-written file keeps its last good preview', async () => {
  const project = projectForTest({ 'a.bbmodel': withCubes(1), 'never.bbmodel': '' });
  const { live, entry } = openLive(project);
  const good = await live.preview('a.bbmodel');
  project.write({ 'a.bbmodel': '{"meta":' });
  await eventually(() => entry('a.bbmodel').status).toBe('broken');
  expect(await live.preview('a.bbmodel')).toBe(good);
  expect(await live.preview('never.bbmodel')).toBeUndefined();

  project.write({ 'a.bbmodel': withCubes(2) });
  await eventually(() => entry('a.bbmodel').status).toBe('ready');
  expect((await live.preview('a.bbmodel')).source.bones.flatMap(({ cubes }) => cubes)).toHaveLength(2);
});

test('closing a project gives up the previews that are not yet made', async () => {
  const { live } = openLive(projectForTest(copies(20, withCubes(1))));
  const previews = live.state().models.map(({ file }) => live.preview(file));
  live.close();
  expect(await Promise.all(previews)).toContain(undefined);
});

test('settings take effect when saved, and stay while their file is half typed', async () => {
  const project = projectForTest({ 'a.bbmodel': withCubes(1), 'bad.bbmodel': '' });
  const { live, entry } = openLive(project);
  await live.settled();
  project.write({
    'project.diptych': 'minecraft = "1.21.4" mute = [{ code = "file-unreadable" file = "BAD.bbmodel" }]',
  });
  await eventually(() => entry('bad.bbmodel').problems).toEqual([]);
  project.write({ 'project.diptych': 'minecraft = "1.2' });
  await eventually(() => live.state().problems.map(({ code }) => code)).toContain('sjson-syntax');
  expect((await live.preview('a.bbmodel')).settings.minecraft).toBe('1.21.4');
});

testUnlessWindows('file links', 'follows a linked model and a merged zip outside its folder', async () => {
  const project = projectForTest({ 'project.diptych': { merge: ['../packs/town.zip'] } });
  const [linked, zip] = ['shared/m.bbmodel', 'packs/town.zip'].map((file) => join(project.home, file));
  put(linked, '');
  put(zip, '');
  symlinkSync(linked, project.path('m.bbmodel'));
  const { live, entry } = openLive(project, { allowedPaths: [project.home] });
  await live.settled();

  put(linked, JSON.stringify(withCubes(1)));
  await eventually(() => entry('m.bbmodel').status).toBe('ready');
  put(zip, zipSync({ 'assets/x/a.txt': new Uint8Array() }));
  await eventually(() => live.state().problems).toEqual([]);
});

test('follows companions in a folder that a model reaches through a link', async () => {
  const [model, { files }] = sparking();
  const project = projectForTest({ 'mobs/m.bbmodel': model, 'shared/spark.json': files['spark.json'] });
  const { entry } = openLive(project);
  const codes = () => entry('mobs/m.bbmodel').problems.map(({ code }) => code);
  await eventually(codes).toContain('particle-not-found');
  symlinkSync(project.path('shared'), project.path('mobs/particles'), 'junction');
  await eventually(codes).toContain('particle-texture-missing');
  project.write({ 'shared/spark.png': files['spark.png'] });
  await eventually(codes).not.toContain('particle-texture-missing');
});

test('survives its folder being deleted and restored', async () => {
  const project = projectForTest({ 'mobs/a.bbmodel': withCubes(1) });
  const { live, entry } = openLive(project);
  cpSync(project.root, join(project.home, 'backup'), { recursive: true });
  rmSync(project.root, { recursive: true });
  await eventually(() => live.state()).toMatchObject({ missing: true, models: [] });
  renameSync(join(project.home, 'backup'), project.root);
  await eventually(() => live.state()).toMatchObject({ missing: false, models: [{ status: 'ready' }] });
  project.write({ 'mobs/a.bbmodel': withCubes(2) });
  await eventually(() => entry('mobs/a.bbmodel').summary.cubes).toBe(2);
});

testUnlessWindows('way to rename a folder above a watched one', 'notices a move that raises no event', async () => {
  const project = projectForTest({ 'plugins/models/a.bbmodel': withCubes(1) });
  const { live } = openLive({ ...project, root: project.path('plugins/models') });
  await new Promise((resolve) => onTestFinished(whenAtRest(live, resolve)));
  renameSync(project.path('plugins'), project.path('binned'));
  await eventually(() => live.state()).toMatchObject({ missing: true, models: [] });
});

test('a thousand files that change at once, while they are being converted, all end up current', async () => {
  const project = projectForTest(copies(1000, JSON.stringify(withCubes(1))));
  const { live, changes } = openLive(project, { cache: false });
  await eventually(() => changes.length).toBeGreaterThan(0);
  project.write(copies(1000, JSON.stringify(withCubes(2))));
  await eventually(() => live.state().models.filter(({ summary }) => summary?.cubes === 2).length).toBe(1000);
});
