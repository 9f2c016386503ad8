import { readFileSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIMITS } from '#core/files/limits';
import { check, put } from '#test/support/cli';
import { effectOf, sparking } from '#test/support/effects';
import { animationOf, cubeOf, groupOf, modelOf } from '#test/support/models';
import { SHOP, imported, packaged } from '#test/support/packages';
import { projectForTest } from '#test/support/studio-client';

function mob({ animation = 'guard', bone = 'm_seat', locator = 'tip', cube = {} } = {}) {
  const elements = [cubeOf('box', cube), { type: 'locator', name: locator, uuid: 'tip', position: [0, 1, 0] }];
  const outliner = [groupOf('body', [elements[0].uuid, 'tip', groupOf(bone, [])])];
  return modelOf({ elements, outliner, animations: [animationOf('idle'), animationOf(animation)] });
}

/** Packages the files, makes a change, and packages them again over the first zip. */
async function secondVersion(files, change) {
  const project = projectForTest({ 'project.diptych': SHOP, ...files });
  const first = await packaged(project);
  change(project);
  const second = await packaged(project, ['--since', first.out]);
  return { ...second, first, breaks: second.found('package-breaks') };
}

/** What a buyer of both versions has, after deleting what they were told to. */
function upgraded({ first, zip, toDelete }) {
  const plugin = imported(first.zip);
  for (const path of toDelete) rmSync(plugin.path(path));
  return imported(zip, plugin);
}

const handMade = (project, files) => {
  const file = join(project.home, 'old.zip');
  const bytes = (content) => strToU8(typeof content === 'string' ? content : JSON.stringify(content));
  put(file, zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytes(content)]))));
  return file;
};

test('names each animation, bone and locator that has gone', async () => {
  const { status, breaks, toDelete } = await secondVersion({ 'mobs/fox.bbmodel': mob() }, (project) =>
    project.write({ 'mobs/fox.bbmodel': mob({ animation: 'Guard', bone: 'm_saddle', locator: 'nose' }) }),
  );
  expect({ status, toDelete }).toEqual({ status: 0, toDelete: [] });
  expect(breaks.map(({ file, fault, places }) => [file, fault, places])).toEqual([
    ['mobs/fox.bbmodel', 'animation', [{ animation: 'guard' }]],
    ['mobs/fox.bbmodel', 'bone', [{ bone: 'm_seat' }]],
    ['mobs/fox.bbmodel', 'locator', [{ detail: 'tip' }]],
  ]);
});

test('says nothing of what is new, or of bones that only baking had made', async () => {
  const { first, breaks } = await secondVersion(
    { 'fox.bbmodel': mob({ cube: { rotation: [10, 20, 30] } }) },
    (project) => project.write({ 'fox.bbmodel': mob(), 'owl.bbmodel': mob() }),
  );
  expect(first.text('models/shop/fox.fmmodel')).toContain('"body_');
  expect(breaks).toEqual([]);
});

test('names the files to delete for a model that is renamed or moved, after which nothing clashes', async () => {
  const files = { 'fox.bbmodel': mob(), 'fox.yml': 'name: Fox\n', 'owl.bbmodel': mob() };
  const result = await secondVersion(files, (project) => {
    project.write({ 'mobs/fox.bbmodel': mob(), 'mobs/fox.yml': files['fox.yml'] });
    for (const file of ['fox.bbmodel', 'fox.yml']) rmSync(project.path(file));
    renameSync(project.path('owl.bbmodel'), project.path('barn_owl.bbmodel'));
  });
  expect(result.breaks).toMatchObject([
    { file: 'mobs/fox.bbmodel', fault: 'moved', fix: expect.stringContaining('fox.fmmodel and models/shop/fox.yml') },
    { file: 'owl.bbmodel', fault: 'model', places: [{ path: 'models/shop/owl.fmmodel' }] },
  ]);
  expect((await check(imported(result.zip, imported(result.first.zip)))).codes).toContain('model-id-clash');
  expect(await check(upgraded(result))).toMatchObject({ status: 0, models: [{ id: 'barn_owl' }, { id: 'fox' }] });
});

test('a new packId is one folder to delete', async () => {
  const result = await secondVersion({ 'fox.bbmodel': mob(), 'a/owl.bbmodel': mob() }, (project) =>
    project.write({ 'project.diptych': 'packId = "store"' }),
  );
  expect(result.breaks).toMatchObject([{ fault: 'moved', fix: expect.stringContaining('delete models/shop/ from') }]);
  expect(result.toDelete).toEqual(['models/shop/a/owl.fmmodel', 'models/shop/fox.fmmodel']);
});

test('names an old companion only if the server would go on using it', async () => {
  const files = {
    'm.bbmodel': sparking()[0],
    'm.yml': 'scripts: [glow]\n',
    'glow.lua': 'return { api_version = 1 }',
    'spark.json': effectOf(),
  };
  const { breaks, toDelete } = await secondVersion(files, (project) => {
    project.write({ 'particles/spark.json': effectOf({ particle_initial_speed: 2 }) });
    for (const file of ['spark.json', 'm.yml']) rmSync(project.path(file));
  });
  expect(breaks).toMatchObject([{ file: 'm.bbmodel', fault: 'leftover' }]);
  expect(toDelete).toEqual(['models/shop/m.yml', 'models/shop/spark.json']);
});

test('reads the models of a zip that was made by hand', async () => {
  const files = { 'fox.bbmodel': mob({ animation: 'block' }), 'fox.yml': 'scripts: [glow]\n', 'glow.lua': '' };
  const project = projectForTest({ 'project.diptych': SHOP, ...files });
  const old = { 'Models\\Fox.bbmodel': mob(), 'models/._Fox.bbmodel': '', 'scripts/fox/glow.lua': '' };
  const result = await packaged(project, ['--since', handMade(project, old)]);
  expect(result.found('package-breaks').map(({ fault }) => fault)).toEqual(['animation', 'moved', 'leftover']);
  expect(result.toDelete).toEqual(['models/Fox.bbmodel', 'scripts/fox/glow.lua']);
});

test.each([
  ['is no package', { 'pack.mcmeta': '{}' }, 'it is not a package'],
  ['is from a newer Diptych', { 'diptych.json': { format: 2 } }, 'format 2, from a newer Diptych'],
  ['has a damaged manifest', { 'diptych.json': '{"format":1,"models":[' }, 'its diptych.json is damaged'],
  ['is not a zip', 'text', 'it is not a zip'],
  ['is not there', undefined, 'it does not exist'],
])('refuses an earlier zip that %s, and leaves it alone', async (_, content, reason) => {
  const project = projectForTest({ 'project.diptych': SHOP, 'fox.bbmodel': mob() });
  const old = handMade(project, typeof content === 'object' ? content : {});
  if (typeof content === 'string') put(old, content);
  const before = readFileSync(old);
  const result = await packaged(project, ['--since', content ? old : `${old}.gone`], old);
  expect(result).toMatchObject({ status: 2, error: expect.stringContaining(reason) });
  expect(readFileSync(old)).toEqual(before);
});

test('refuses an earlier zip past the limit without reading it', async () => {
  const project = projectForTest({ 'project.diptych': SHOP, 'fox.bbmodel': mob() });
  const old = handMade(project, {});
  truncateSync(old, LIMITS.earlierPackageBytes + 1);
  expect(await packaged(project, ['--since', old])).toMatchObject({
    status: 2,
    error: expect.stringContaining('limit'),
  });
});
