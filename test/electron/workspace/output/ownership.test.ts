import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { checkName } from '#electron/workspace/output/names';
import { MCPACK, ZIP, build, put, readZip, runCli, snapshotOf } from '#test/support/cli';
import { groupOf, modelOf, textureOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';

const model = modelOf();

test('a later build prunes only what still matches the report', async () => {
  const project = projectForTest({ 'm.bbmodel': model });
  await build(project, '--unpacked');
  put(join(project.out, 'FreeMinecraftModels/pack.mcmeta'), 'edited');
  put(join(project.out, 'notes.txt'), 'mine');
  await build(project);
  const left = ['FreeMinecraftModels/pack.mcmeta', 'notes.txt', 'report.json', MCPACK, ZIP];
  expect(Object.keys(snapshotOf(project.out)).sort()).toEqual(left.sort());
  expect(readdirSync(join(project.out, 'FreeMinecraftModels'))).toEqual(['pack.mcmeta']);
});

test.each([ZIP, 'report.json', 'FreeMinecraftModels', 'FreeMinecraftModels/pack.png'])(
  'someone else’s %s is refused by name, and nothing is written',
  async (name) => {
    const project = projectForTest({ 'm.bbmodel': model });
    put(join(project.out, name), '{ "mine": true }');
    const before = snapshotOf(project.out);
    expect(await build(project, '--unpacked')).toMatchObject({
      status: 2,
      error: expect.stringContaining(`overwrite ${name},`),
    });
    expect(snapshotOf(project.out)).toEqual(before);
  },
);

test('a pack that was edited since its build is not overwritten', async () => {
  const project = projectForTest({ 'm.bbmodel': model });
  await build(project);
  put(join(project.out, ZIP), 'edited');
  expect((await build(project)).status).toBe(2);
  expect(readFileSync(join(project.out, ZIP), 'utf8')).toBe('edited');
});

test('neither an edited report nor a link leads a build outside its own files', async () => {
  const project = projectForTest({ 'm.bbmodel': model });
  const { files } = await build(project);
  const victims = ['../elsewhere/a.txt', 'models/../../elsewhere/a.txt', 'FreeMinecraftModels/a.txt', 'notes.txt'];
  const sha1 = createHash('sha1').update('mine').digest('hex');
  put(join(project.home, 'elsewhere/a.txt'), 'mine');
  put(join(project.out, 'notes.txt'), 'mine');
  symlinkSync(join(project.home, 'elsewhere'), join(project.out, 'FreeMinecraftModels'), 'junction');
  put(
    join(project.out, 'report.json'),
    JSON.stringify({ files: [...files, ...victims.map((name) => ({ name, sha1 }))] }),
  );

  expect([(await build(project)).status, (await build(project, '--unpacked')).status]).toEqual([0, 2]);
  expect(readdirSync(join(project.home, 'elsewhere'))).toEqual(['a.txt']);
  expect(existsSync(join(project.out, 'notes.txt'))).toBe(true);
});

test.each([
  ['.', /the project itself/],
  ['..', /source models/],
  ['models', /source models/],
  ['output', /its own pack/],
  ['../plugins/FreeMinecraftModels/Models', /its own models/],
  ['../plugins/FreeMinecraftModels/models/packs', /its own models/],
  ['../plugins/FreeMinecraftModels/output/packs', /its own pack/],
  ['../server', /plugin folder/],
  ['../other', /source models, such as mobs\/owl\.fmmodel/],
  ['../link', /the project itself/],
])('the output folder %s is refused', async (folder, reason) => {
  const project = projectForTest({ 'models/mobs/m.bbmodel': model });
  mkdirSync(join(project.home, 'plugins'));
  put(join(project.home, 'other/mobs/owl.fmmodel'), '');
  for (const name of ['models', 'imports']) mkdirSync(join(project.home, 'server', name), { recursive: true });
  symlinkSync(project.root, join(project.home, 'link'), 'junction');
  const { status, stderr } = await runCli(project, ['build', project.root, '--out', project.path(folder)]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(reason)]);
  expect(Object.keys(snapshotOf(project.root))).toEqual(['models/mobs/m.bbmodel']);
});

test.each([
  ['town', 'town/packs'],
  [`packs/${ZIP}`, 'packs'],
  ['packs/FreeMinecraftModels', 'packs'],
])('a build that merges %s is refused in %s, where it would take itself in', async (merged, out) => {
  const project = projectForTest({ 'm.bbmodel': model, 'project.diptych': { merge: [merged] } });
  const { status, stderr } = await runCli(project, ['build', project.root, '--out', project.path(out)]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('part of the merged pack')]);
});

test('baked models are not taken for source after the packs beside them were moved away', async () => {
  const project = projectForTest({ 'm.bbmodel': model, 'packs/config.yml': '' });
  const bake = () => runCli(project, ['build', project.root, '--out', project.path('packs'), '--bake']);
  await bake();
  for (const pack of [ZIP, MCPACK]) rmSync(project.path(`packs/${pack}`));
  expect(await bake()).toMatchObject({ status: 0, stdout: expect.stringContaining('\n1 model:') });
});

test('a name too long for a file costs the unpacked folder only that file', async () => {
  const long = 'a'.repeat(300);
  const theirs = [`assets/${'é'.repeat(128)}.txt`, `assets/${'folder/'.repeat(700)}a.txt`, 'assets/fine.txt'];
  const project = projectForTest({
    'm.bbmodel': model,
    'bone.bbmodel': modelOf({ outliner: [groupOf(long, ['box'])] }),
    'texture.bbmodel': modelOf({ textures: [textureOf({ name: `${long}.png` })] }),
    [`${'n'.repeat(240)}.bbmodel`]: model,
    'extra.zip': zipSync(Object.fromEntries(theirs.map((path) => [path, Buffer.from('a')]))),
    'project.diptych': { merge: ['extra.zip'] },
  });
  const { status, diagnostics } = await build(project, '--unpacked');
  const skipped = diagnostics.filter(({ code }) => code === 'unpacked-file-skipped');
  expect(status).toBe(0);
  expect(skipped.map(({ file }) => file.slice(0, 4)).sort()).toEqual(['bone', 'nnnn', 'proj', 'text']);

  const unpacked = Object.keys(snapshotOf(join(project.out, 'FreeMinecraftModels')));
  const reported = skipped.flatMap(({ places }) => places.map(({ path }) => path));
  expect([...unpacked, ...reported].sort()).toEqual(readZip(project.out, ZIP).paths.sort());
  expect(unpacked).toContain('assets/fine.txt');
});

test('names that Windows reserves are refused there alone', () => {
  for (const name of ['models/m/aux.json', 'models/con/a.json', 'a./b', 'models/a:b']) {
    expect(() => checkName(name, 'win32')).toThrow('no file of that name');
    expect(() => checkName(name, 'darwin')).not.toThrow();
  }
  expect(() => checkName('models/m/auxiliary.json', 'win32')).not.toThrow();
});
