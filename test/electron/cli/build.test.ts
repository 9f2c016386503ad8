import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { BUNDLE } from '#core/pack/layout';
import { MCPACK, ZIP, build, readZip, runCli, snapshotOf, startCli } from '#test/support/cli';
import { effectOf, emitting, particleKeyOf, sparking } from '#test/support/effects';
import { eventually } from '#test/support/live-project';
import { cubeOf, modelOf, pngOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';

const model = modelOf();
const taller = modelOf({ elements: [cubeOf('box', { to: [3, 9, 1] })] });
const manifestIn = (...folder) => readZip(...folder, MCPACK).json('manifest.json');

test('writes both packs, and a report with the hash of every file', async () => {
  const project = projectForTest({ 'mobs/fox.bbmodel': model, 'broken.bbmodel': '', 'pack.png': pngOf(8) });
  expect(await build(project, '--unpacked')).toMatchObject({ status: 1, written: true, models: [{ id: 'fox' }] });

  const zip = readZip(project.out, ZIP);
  expect(zip.json('assets/minecraft/atlases/blocks.json').sources).toEqual([
    { type: 'minecraft:single', resource: 'freeminecraftmodels:entity/fox/skin' },
  ]);
  expect(pngOf(8).equals(zip.files['pack.png'])).toBe(true);
  expect(Object.keys(snapshotOf(join(project.out, 'FreeMinecraftModels'))).sort()).toEqual(zip.paths.toSorted());
  const bundle = zip.paths.filter((path) => path.startsWith(BUNDLE)).map((path) => path.slice(BUNDLE.length));
  expect(bundle).toContain('materials/entity.material');
  expect(readZip(project.out, MCPACK).paths).toEqual(['manifest.json', 'pack_icon.png', ...bundle]);

  const { 'report.json': report, ...others } = snapshotOf(project.out);
  const { files, serverProperties } = JSON.parse(atob(report));
  const sha1Of = (name) => createHash('sha1').update(others[name], 'base64').digest('hex');
  expect(Object.fromEntries(files.map(({ name, sha1 }) => [name, sha1]))).toEqual(
    Object.fromEntries(Object.keys(others).map((name) => [name, sha1Of(name)])),
  );
  expect(serverProperties).toBe(`resource-pack-sha1=${sha1Of(ZIP)}`);
});

test('the report says what changed, and the .mcpack keeps its UUIDs while its version follows its content', async () => {
  const project = projectForTest({ 'a.bbmodel': model, 'b.bbmodel': model, 'c.bbmodel': model });
  expect((await build(project)).changes).toBeUndefined();
  const first = manifestIn(project.out);
  expect(first.header.uuid).toMatch(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/);
  expect(first.modules[0].uuid).not.toBe(first.header.uuid);

  expect((await build(project)).changes).toEqual({ added: [], changed: [], removed: [], bytes: 0 });
  expect(manifestIn(project.out)).toEqual(first);

  project.write({ 'a.bbmodel': taller, 'd.bbmodel': model });
  rmSync(project.path('b.bbmodel'));
  expect((await build(project)).changes).toMatchObject({ added: ['d'], changed: ['a'], removed: ['b'] });
  expect(manifestIn(project.out).header.uuid).toBe(first.header.uuid);
  expect(manifestIn(project.out).header.version).not.toEqual(first.header.version);
});

test('baking writes a whole models folder, which the next build does not take for source', async () => {
  const companions = ['mobs/lone.png', 'bows/yew.yml'];
  const files = Object.fromEntries(companions.map((file) => [`Models/${file}`, '']));
  const project = projectForTest({ ...files, 'Models/mobs/Red Fox.bbmodel': model, 'config.yml': '' });
  const args = ['build', project.root, '--out', project.path('packs'), '--bake'];
  await runCli(project, args);
  const { status, stdout } = await runCli(project, args);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Entities +1 → 1[^]*\n1 model:/)]);
  expect(Object.keys(snapshotOf(project.path('packs/models'))).sort()).toEqual(
    [...companions, 'mobs/red_fox.fmmodel'].sort(),
  );
});

test('a failing strict build writes nothing', async () => {
  const project = projectForTest({ 'm.bbmodel': model, 'project.diptych': 'server = { pack = "own" }' });
  expect(await build(project, '--strict')).toMatchObject({ status: 1, written: false, codes: ['server-pack-differs'] });
  expect(existsSync(project.out)).toBe(false);
});

test('each profile gets a folder, its own UUIDs, and a warning if they differ in baking', async () => {
  const settings = 'profiles = { old = { minecraft = "1.21.4" } baked = { bake = true } }';
  const project = projectForTest({ 'm.bbmodel': model, 'project.diptych': settings });
  const { builds, codes } = await build(project, '--all-profiles');
  expect(builds).toMatchObject([
    { profile: 'old', minecraft: '1.21.4' },
    { profile: 'baked', minecraft: '1.21.11' },
  ]);
  expect(codes).toContain('profiles-differ-in-bake');
  expect(manifestIn(project.out, 'old').header.uuid).not.toBe(manifestIn(project.out, 'baked').header.uuid);
  expect(await build(project, '--profile', 'old', '--minecraft', '26.1')).toMatchObject({
    minecraft: '26.1',
    codes: [],
  });
});

test('a project that cannot be opened stops no other', async () => {
  const project = projectForTest({ 'm.bbmodel': model });
  const { status, stderr } = await runCli(project, [
    'build',
    join(project.home, 'absent'),
    project.root,
    '--out',
    project.out,
  ]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^diptych: absent: Cannot open .*\n$/)]);
  expect(readdirSync(project.out)).toEqual(['models-under-test']);
});

test('two projects of one name are refused', async () => {
  const project = projectForTest({ 'a/pack/m.bbmodel': model, 'b/Pack/m.bbmodel': model });
  const { status, stderr } = await runCli(project, [
    'build',
    project.path('a/pack'),
    project.path('b/Pack'),
    '--out',
    project.out,
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Two projects are named')]);
});

test('links tell two projects of one name apart', async () => {
  const project = projectForTest({ 'a/pack/m.bbmodel': model, 'b/pack/m.bbmodel': model });
  const links = ['a', 'b'].map((name) => join(project.home, name));
  for (const link of links) symlinkSync(project.path(`${basename(link)}/pack`), link, 'junction');
  await runCli(project, ['build', ...links, '--out', project.out]);
  expect(readdirSync(project.out)).toEqual(['a', 'b']);
});

test('a watching build keeps the last pack while a model is half saved, or the project is empty', async () => {
  const project = projectForTest({ 'm.bbmodel': model, 'never-built.bbmodel': '' });
  const run = startCli(project, ['build', project.root, '--out', project.out, '--watch', '--json']);
  const latest = () => JSON.parse(run.stdout.split('\n').at(-2) ?? '{}');
  await eventually(latest).toMatchObject({ written: true });
  const before = snapshotOf(project.out);

  project.write({ 'm.bbmodel': '{"meta":' });
  await eventually(latest).toMatchObject({ written: false, kept: 'm.bbmodel cannot be read' });
  rmSync(project.root, { recursive: true });
  await eventually(latest).toMatchObject({ written: false, kept: 'the project is empty' });
  expect(snapshotOf(project.out)).toEqual(before);

  project.write({ 'm.bbmodel': taller });
  await eventually(latest).toMatchObject({ written: true, changes: { changed: ['m'] } });
});

test('a watching build keeps the last pack while an effect or a display model is half saved', async () => {
  const [sparks, { files }] = sparking();
  const project = projectForTest({ ...files, 'm.bbmodel': sparks, 'm.json': { elements: [] } });
  const run = startCli(project, ['build', project.root, '--out', project.out, '--watch', '--json']);
  const latest = () => JSON.parse(run.stdout.split('\n').at(-2) ?? '{}');
  await eventually(latest).toMatchObject({ written: true });

  for (const file of ['spark.json', 'm.json']) {
    const [before, whole] = [snapshotOf(project.out), project.read(file)];
    project.write({ [file]: whole.slice(0, whole.length >> 1) });
    await eventually(latest).toMatchObject({ written: false, kept: `${file} cannot be read` });
    expect(snapshotOf(project.out)).toEqual(before);
    project.write({ [file]: whole });
    await eventually(latest).not.toHaveProperty('kept');
  }
});

test('a watching build goes on beside a project that cannot be opened, and a broken file that never shipped', async () => {
  const project = projectForTest({ 'm.bbmodel': model, 'old/m.bbmodel': '' });
  const absent = join(project.home, 'absent');
  const run = startCli(project, ['build', absent, project.root, '--out', project.out, '--watch', '--json']);
  const results = () =>
    run.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  await eventually(results).toMatchObject([{ project: 'absent', status: 2 }, { written: true }]);
  project.write({ 'm.bbmodel': taller });
  await eventually(() => results()[2]).toMatchObject({ written: true, changes: { changed: ['m'] } });
});

test('a profile that is lost to a fault in the settings, or removed under a watching build, is named as such', async () => {
  const project = projectForTest({ 'm.bbmodel': model, 'project.diptych': '/* profiles = { old = {} }' });
  expect(await build(project, '--profile', 'old')).toMatchObject({
    status: 2,
    error: expect.stringContaining('is broken'),
  });

  project.write({ 'project.diptych': 'profiles = { old = {} }' });
  const run = startCli(project, ['build', project.root, '--out', project.out, '--profile', 'old', '--watch']);
  await eventually(() => run.stdout).toContain('Built');
  project.write({ 'project.diptych': '' });
  await eventually(() => run.stdout).toContain('Nothing was written, since project.diptych has no profile "old"');
});

test('writes a path once when the effects of two models come to the same name', async () => {
  const firing = (effect) => modelOf({ animations: [emitting('idle', [particleKeyOf(0, { effect })])] });
  const project = projectForTest({
    'golem.bbmodel': firing('ice_burst'),
    'golem_ice.bbmodel': firing('burst'),
    'ice_burst.json': effectOf(),
    'burst.json': effectOf(),
  });
  expect(await build(project, '--unpacked')).toMatchObject({ written: true });
  const names = readFileSync(join(project.out, MCPACK), 'latin1').match(/particles\/golem_ice_burst\.json/g);
  // Once before its data, and once in the directory.
  expect(names).toHaveLength(2);
});
