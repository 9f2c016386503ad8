import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIMITS } from '#core/files/limits';
import { entryOf } from '#core/files/zip/entry';
import { zipOf } from '#core/files/zip/write';
import { ASSETS } from '#core/pack/layout';
import { ZIP, build, check, put, readZip } from '#test/support/cli';
import { modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';

const bytes = (content) => Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
const zipped = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytes(content)])));
const merging = (merge, files) => projectForTest({ 'm.bbmodel': modelOf(), 'project.diptych': { merge }, ...files });

test('atlases, sounds, languages, fonts and overlays are combined', async () => {
  const project = merging(['town', 'packs\\music.zip'], {
    'town/pack.mcmeta': { pack: { pack_format: 1 }, overlays: { entries: [{ directory: 'new' }] } },
    'town/assets/minecraft/atlases/blocks.json': '\uFEFF{ "sources": [{ "resource": "town:sign" }] } // ours',
    'town/assets/minecraft/sounds.json': { bell: { sounds: ['a'] }, horn: { sounds: ['a'] } },
    'town/assets/minecraft/lang/en_us.json': '{ "a": "town", "__proto__": "town" }',
    'town/assets/minecraft/font/default.json': { providers: ['town'] },
    'packs/music.zip': zipped({
      'assets/minecraft/sounds.json': { bell: { sounds: ['b'] }, horn: { replace: true, sounds: ['b'] } },
      'assets/minecraft/lang/en_us.json': { a: 'music' },
      'assets/minecraft/font/default.json': { providers: ['music'] },
    }),
  });
  expect(await build(project)).toMatchObject({ codes: [], merged: ['town', 'packs\\music.zip'] });
  const { json } = readZip(project.out, ZIP);
  expect(json('assets/minecraft/atlases/blocks.json').sources).toMatchObject([
    { resource: 'town:sign' },
    { type: 'minecraft:single' },
  ]);
  expect(json('assets/minecraft/sounds.json')).toEqual({
    bell: { sounds: ['a', 'b'] },
    horn: { replace: true, sounds: ['b'] },
  });
  expect(JSON.stringify(json('assets/minecraft/lang/en_us.json'))).toBe('{"a":"music","__proto__":"town"}');
  expect(json('assets/minecraft/font/default.json').providers).toEqual(['music', 'town']);
  expect(json('pack.mcmeta')).toMatchObject({
    pack: { pack_format: 75 },
    overlays: { entries: [{ directory: 'new' }] },
  });
});

const ATLAS = 'assets/minecraft/atlases/blocks.json';
const withOverlays = (...entries) => ({ pack: {}, overlays: { entries } });

test('an overlay, which hides the plain file in the game, keeps what the other packs have there', async () => {
  const [lang, bone] = ['assets/x/lang/en_us.json', `${ASSETS}models/m/body.json`];
  const project = merging(['low', 'town', 'high'], {
    [`low/${lang}`]: { a: 'low', b: 'low' },
    'town/pack.mcmeta': withOverlays({ directory: 'new', formats: [46, 99] }),
    [`town/${lang}`]: { plain: 'town' },
    [`town/new/${lang}`]: { b: 'town', c: 'town' },
    [`town/new/${ATLAS}`]: { sources: [{ resource: 'town:sign' }] },
    [`town/new/${bone}`]: {},
    [`town/backup/${bone}`]: {},
    [`high/${lang}`]: { c: 'high' },
  });
  expect((await build(project)).diagnostics).toMatchObject([
    { code: 'merge-conflict', places: [{ path: `new/${bone}` }] },
  ]);
  const { json, paths } = readZip(project.out, ZIP);
  expect(json(`new/${ATLAS}`).sources).toEqual([{ resource: 'town:sign' }, ...json(ATLAS).sources]);
  expect(json(`new/${lang}`)).toEqual({ a: 'low', b: 'town', c: 'high' });
  expect(json(lang)).toEqual({ a: 'low', b: 'low', plain: 'town', c: 'high' });
  expect(paths).not.toContain(`new/${bone}`);
});

test('overlays of old and new packs are declared so that every client reads them all', async () => {
  const recent = { directory: 'b', min_format: [75, 0], max_format: 84 };
  const project = merging(['old', 'recent'], {
    'old/pack.mcmeta': withOverlays({ directory: 'a', formats: { min_inclusive: 46, max_inclusive: 99 } }),
    'recent/pack.mcmeta': withOverlays(recent),
  });
  const declared = async () => (await build(project), readZip(project.out, ZIP).json('pack.mcmeta').overlays.entries);
  expect(await declared()).toEqual([
    { directory: 'a', formats: { min_inclusive: 46, max_inclusive: 99 }, min_format: 46, max_format: 99 },
    { ...recent, formats: [75, 84] },
  ]);
  project.write({ 'old/pack.mcmeta': withOverlays({ directory: 'a', formats: 69 }) });
  expect(await declared()).toEqual([{ directory: 'a', min_format: 69, max_format: 69 }, recent]);
});

test('a sound that is listed twice keeps its weight, in a pack that is wrapped and has no pack.mcmeta', async () => {
  const sounds = 'assets/x/sounds.json';
  const project = merging(['low', 'high.zip'], {
    [`low/${sounds}`]: { bell: { sounds: ['a', 'a', 'b'] } },
    'high.zip': zipped({ [`High/${sounds}`]: { bell: { sounds: ['b', 'c'] } } }),
  });
  await build(project);
  expect(readZip(project.out, ZIP).json(sounds).bell.sounds).toEqual(['a', 'a', 'b', 'c']);
});

test('of different files at one path the upper wins, with a warning; equal ones are no conflict', async () => {
  const ours = `${ASSETS}models/m/body.json`;
  const project = merging(['low', 'high'], {
    [`low/${ours}`]: {},
    'low/assets/x/differs.txt': 'low',
    'low/assets/x/same.txt': 'same',
    'high/assets/x/differs.txt': '"high"',
    'high/assets/x/same.txt': 'same',
  });
  const message = expect.stringContaining('so players do not see its assets/x/differs.txt');
  const conflict = { code: 'merge-conflict', message, places: [{ path: 'assets/x/differs.txt' }, { path: ours }] };
  expect((await check(project)).diagnostics).toMatchObject([conflict]);
  await build(project);
  const { json } = readZip(project.out, ZIP);
  expect([json('assets/x/differs.txt'), json(ours).elements.length]).toEqual(['high', 1]);
});

test('a pack zipped inside its folder, with litter and paths that escape, gives only its own files', async () => {
  const files = {
    'Town/pack.mcmeta': {},
    'Town\\assets\\x\\a.txt': '',
    'Town/.DS_Store': '',
    '__MACOSX/Town/pack.mcmeta': '',
  };
  const project = merging(['town.zip'], {
    'town.zip': zipped({ ...files, '../up.txt': '', '/root.txt': '', 'C:/c.txt': '' }),
  });
  const { diagnostics } = await build(project, '--unpacked');
  expect(diagnostics).toMatchObject([
    { code: 'merge-invalid', places: [{ path: '../up.txt' }, { path: '/root.txt' }, { path: 'C:/c.txt' }] },
  ]);
  const theirs = readZip(project.out, ZIP).paths.filter((path) => !/^(pack\.|assets\/(free)?minecraft)/.test(path));
  expect(theirs).toEqual(['assets/x/a.txt']);
});

const entry = entryOf('assets/x/a.txt', bytes('text'));
test.each([
  ['missing', {}, /does not exist/],
  ['not a zip', { 'p.zip': 'text' }, /not a zip/],
  ['not a pack', { 'p.zip': zipped({ 'notes.txt': '' }) }, /pack\.mcmeta/],
  ['two packs', { 'p.zip': zipped({ 'a/pack.mcmeta': {}, 'b/pack.mcmeta': {} }) }, /several packs, in a\/ and b\//],
  ['damaged', { 'p.zip': zipOf([{ ...entry, crc: 1 }]) }, /a\.txt in it is damaged/],
  ['too large', { 'p.zip': zipOf([{ ...entry, size: LIMITS.mergedBytes + 1 }]) }, /limit/],
])('a pack that is %s is one error, and the models still build', async (_, files, reason) => {
  const diagnostics = [{ code: 'merge-invalid', message: expect.stringMatching(reason) }];
  expect(await build(merging(['p.zip'], files))).toMatchObject({ status: 1, written: true, diagnostics });
});

test('a pack outside the project needs --allow-path', async () => {
  const project = merging(['../town'], {});
  put(join(project.home, 'town/assets/x/a.txt'), '');
  expect(await build(project)).toMatchObject({ codes: ['path-not-allowed'], merged: [] });
  expect(await build(project, '--allow-path', join(project.home, 'town'))).toMatchObject({
    codes: [],
    merged: ['../town'],
  });
});

test('a broken link in a merged folder costs only itself', async () => {
  const project = merging(['town'], { 'town/assets/x/a.txt': '' });
  symlinkSync(project.path('absent'), project.path('town/assets/x/link'), 'junction');
  const { merged, diagnostics } = await build(project);
  expect(merged).toEqual(['town']);
  expect(diagnostics.map(({ message }) => message)).toContainEqual(expect.stringMatching(/"town": assets\/x\/link/));
});

test('a file and a folder of one name are refused before anything is unpacked', async () => {
  const project = merging(['low', 'high'], { 'low/assets/x/a/b/c.txt': '', 'high/assets/x/a': '' });
  expect(await build(project, '--unpacked')).toMatchObject({
    status: 2,
    error: expect.stringContaining('x/a: it is both'),
  });
  expect(existsSync(join(project.out, 'FreeMinecraftModels'))).toBe(false);
});
