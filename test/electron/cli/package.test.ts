import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { stampedBytes } from '#core/bake/stamp';
import { bakingRules } from '#core/bake/rules';
import { defaultSettings } from '#core/settings/load';
import { build, check, put, runCli, snapshotOf } from '#test/support/cli';
import { CORPUS, describeWithCorpus } from '#test/support/corpus';
import { effectOf, emitting, particleKeyOf, sparking, thrown } from '#test/support/effects';
import { animationOf, cubeOf, facesOf, keyOf, modelOf, pngOf, textureOf } from '#test/support/models';
import { SHOP, imported, packaged } from '#test/support/packages';
import { projectForTest } from '#test/support/studio-client';

const SCRIPT = 'return { api_version = 1 }';
const DISPLAY = {
  textures: { 0: 'skin' },
  elements: [{ from: [0, 0, 0], to: [1, 1, 1], faces: { up: { texture: '#0' } } }],
};
const playing = (key = {}) => sparking({}, { key })[0];
const shop = (files, settings = '') => projectForTest({ 'project.diptych': SHOP + settings, ...files });
const inModels = ({ zip }) => zip.paths.flatMap((path) => /^models\/shop\/(.*)/.exec(path)?.[1] ?? []);

const FULL = {
  'mobs/Big Fox.bbmodel': playing(),
  'mobs/Big Fox.yml': 'scripts:\n  - glow\n  - pickupable\n',
  'mobs/Big Fox.json': DISPLAY,
  'mobs/particles/spark.json': effectOf(),
  'mobs/particles/spark.png': pngOf(),
  'mobs/spark.particle.json': { note: 'The search passes over this.' },
  'mobs/spark.json': '['.repeat(100_000),
  'mobs/unused.json': effectOf(),
  'mobs/promo.png': pngOf(),
  'lua/props/glow.lua': SCRIPT,
  'lua/draft.lua': 'return {',
  'wip/secret.bbmodel': '{',
  'wip/secret.yml': 'scripts: [',
  'docs/LICENSE.txt': 'Mine.',
};
const FULL_SETTINGS = 'include = ["mobs"] extras = ["docs\\\\license.txt"] version = 1.10';

test('holds the included models, what they use, their scripts and the extras, and a buyer’s server can use it', async () => {
  const result = await packaged(shop(FULL, FULL_SETTINGS));
  expect(result).toMatchObject({ status: 0, written: true, models: [{ id: 'big_fox', file: 'mobs/Big Fox.bbmodel' }] });
  expect(result.zip.paths).toEqual([
    'LICENSE.txt',
    'diptych.json',
    'models/shop/mobs/big_fox.fmmodel',
    'models/shop/mobs/big_fox.json',
    'models/shop/mobs/big_fox.yml',
    'models/shop/mobs/particles/spark.json',
    'models/shop/mobs/particles/spark.png',
    'pack.meta',
    'scripts/glow.lua',
  ]);
  expect(result.entries).toEqual(result.zip.paths);
  expect(result.text('pack.meta')).toBe('FreeMinecraftModels');
  expect(result.zip.json('diptych.json').version).toBe('1.10');
  const bytes = readFileSync(result.out);
  const sha1 = createHash('sha1').update(bytes).digest('hex');
  expect(result.files).toEqual([{ name: 'shop.zip', bytes: bytes.length, sha1 }]);

  const buyer = imported(result.zip);
  const built = await build(buyer, '--bake');
  expect(built).toMatchObject({ status: 0, models: [{ id: 'big_fox', cost: { particles: 1 } }] });
  expect(built.codes.filter((code) => /missing/.test(code))).toEqual([]);
  expect(snapshotOf(join(buyer.out, 'models'))).toEqual(snapshotOf(buyer.path('models')));
});

test('gives the same bytes from another folder, without the cache, and with its own zip in the project', async () => {
  const [first, second] = [shop(FULL, FULL_SETTINGS), shop(FULL, FULL_SETTINGS)];
  const { files } = await packaged(first);
  await packaged(second, [], second.path('shop.zip'));
  expect((await packaged(second, ['--no-cache'], second.path('shop.zip'))).files).toEqual(files);
});

test('is baked for the buyer’s own pack, whatever the seller’s server has', async () => {
  const files = { 'm.bbmodel': playing(), 'spark.json': effectOf(), 'spark.png': pngOf() };
  const own = 'compact = true merge = ["gone.zip"] server = { pack = "diptych" particleEffectsEnabled = false }';
  const [plain, tuned] = [await packaged(shop(files)), await packaged(shop(files, own))];
  expect(tuned).toMatchObject({ status: 0, files: plain.files });
  expect(inModels(tuned)).toEqual(['m.fmmodel', 'spark.json', 'spark.png']);
});

test('takes a profile’s models and packId, and leaves the plugin’s own models to the plugin', async () => {
  const files = {
    'models/a/fox.bbmodel': modelOf(),
    'models/a/fmm_christmas_hat.bbmodel': modelOf(),
    'models/owl.bbmodel': modelOf(),
  };
  const project = shop(files, 'profiles = { lite = { packId = "lite" include = ["models/a"] } }');
  const result = await packaged(project, ['--profile', 'lite']);
  expect(result.zip.paths).toEqual(['diptych.json', 'models/lite/a/fox.fmmodel', 'pack.meta']);
  expect(result.found('models-skipped')).toMatchObject([{ file: 'models/a/fmm_christmas_hat.bbmodel' }]);
});

test('puts each companion where a server that minds letter case, and has only the package, will look', async () => {
  const project = shop({
    'models/a/m.bbmodel': playing({ file: 'spark.json' }),
    'models/a/Particles/SPARK.json': effectOf({}, { texture: '../../../art/Glow' }),
    'art/glow.PNG': pngOf(),
    'models/a/M.YML': 'name: Fox\n',
  });
  expect(inModels(await packaged(project))).toEqual([
    'a/m.fmmodel',
    'a/m.yml',
    'a/particles/Glow.png',
    'a/particles/spark.json',
  ]);
});

test('a bow’s states share one .yml, and an effect brings the effects that it starts', async () => {
  const states = ['idle', 'draw_start', 'draw_half', 'draw_full'];
  const starts = { events: { pop: { particle_effect: { effect: 'demo:ember', type: 'emitter' } } } };
  const project = shop({
    ...Object.fromEntries(states.map((state) => [`Yew_${state}.bbmodel`, playing()])),
    ...Object.fromEntries(states.map((state) => [`Yew_${state}.json`, DISPLAY])),
    'Yew.yml': 'material: BOW\n',
    'spark.json': effectOf({ emitter_lifetime_events: { creation_event: 'pop' } }, starts),
    'ember.json': effectOf({}, { identifier: 'demo:ember', texture: 'ember' }),
    'ember.png': pngOf(),
  });
  const ofStates = states.flatMap((state) => [`yew_${state}.fmmodel`, `yew_${state}.json`]);
  expect(inModels(await packaged(project))).toEqual([
    'ember.json',
    'ember.png',
    'spark.json',
    'yew.yml',
    ...ofStates.sort(),
  ]);
});

describe('paths from the author’s machine', () => {
  function noted(png, ...notes) {
    const chunks = notes.map(([type, data]) => {
      const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
      chunk.writeUInt32BE(chunk.length - 12);
      chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
      return chunk;
    });
    return Buffer.concat([png.subarray(0, -12), ...chunks, png.subarray(-12)]);
  }
  const png = noted(
    pngOf(),
    ['iTXt', 'XML:com.adobe.xmp\0\0\0\0\0<stRef:filePath>C:\\Users\\alice\\fox.psd</stRef:filePath>'],
    ['zTXt', Buffer.concat([Buffer.from('Comment\0\0'), deflateSync('/home/alice/fox.xcf')])],
    ['tEXt', 'Copyright\0Fox Works, https://example.com/home/'],
  );
  const keys = [
    particleKeyOf(0, { file: '..\\..\\alice\\spark.json' }),
    { channel: 'sound', time: 0, data_points: [{ effect: '/art/alice/bark.ogg', file: '/art/alice/bark.ogg' }] },
    { channel: 'timeline', time: 0, data_points: [{ script: '/say either/or' }] },
  ];
  const source = `data:image/png;base64,${png.toString('base64')}`;
  const model = modelOf({
    textures: [textureOf({ path: '/Users/alice/skin.png', relative_path: '../alice/skin.png', source })],
    animations: [emitting('idle', keys, { path: 'C:\\alice\\fox.animation.json' })],
    reference_images: [{ source: 'C:\\Users\\alice\\fox.jpg' }],
    editor_state: { save_path: '/home/alice/fox.bbmodel' },
  });
  const holding = ({ zip }, text) => zip.paths.filter((path) => Buffer.from(zip.files[path]).includes(text));

  test('are in no model, effect, display model or picture, and all still work', async () => {
    const effect = JSON.stringify(effectOf({}, { texture: 'C:\\Users\\alice\\spark' }));
    const result = await packaged(
      shop({
        'fox.bbmodel': model,
        'fox.json': { ...DISPLAY, textures: { 0: 'C:/Users/alice/skin' } },
        'spark.json': `// Saved as D:\\alice\\spark.json\n${effect}`,
        'spark.png': png,
      }),
    );
    expect(inModels(result)).toEqual(['fox.fmmodel', 'fox.json', 'spark.json', 'spark.png']);
    expect(holding(result, 'alice')).toEqual([]);
    expect(result.text('models/shop/fox.fmmodel')).toContain('"/say either/or"');
    const embedded = Buffer.from(result.zip.json('models/shop/fox.fmmodel').textures[0].source.split(',')[1], 'base64');
    for (const picture of [embedded, Buffer.from(result.zip.files['models/shop/spark.png'])]) {
      expect(['alice', 'zTXt', 'Fox Works'].filter((text) => picture.includes(text))).toEqual(['Fox Works']);
      expect(PNG.sync.read(picture).data).toEqual(PNG.sync.read(pngOf()).data);
    }

    const buyer = imported(result.zip);
    const built = await build(buyer, '--bake');
    expect(built.codes.filter((code) => /missing|invalid/.test(code))).toEqual([]);
    expect(snapshotOf(join(buyer.out, 'models'))).toEqual(snapshotOf(buyer.path('models')));
  });

  test('nor in anything that a build writes, which bakes to itself again', async () => {
    const project = projectForTest({
      'mobs/fox.bbmodel': model,
      'mobs/fox.json': { ...DISPLAY, textures: { 0: 'C:/Users/alice/skin' } },
      'mobs/spark.json': effectOf(thrown([1, 2, 3]), { texture: 'C:\\Users\\alice\\spark' }),
      'mobs/spark.png': png,
      'mobs/owl.bbmodel': playing({ locator: 'tip' }),
      'mobs/elk.bbmodel': playing({ effect: 'lost', file: 'D:\\alice art\\lost.json' }),
      'mobs/lost.json': effectOf({}, { texture: '/home/alice/gone' }),
      'mobs/unused.json': effectOf({}, { texture: '/home/alice/spark' }),
      'mobs/other.json': { folder: '/srv/data' },
      'pack.png': png,
    });
    await build(project, '--bake', '--unpacked');
    const written = Object.keys(snapshotOf(project.out)).filter((path) => !/\.(zip|mcpack)$/.test(path));
    const read = (path) => readFileSync(join(project.out, path));
    expect(written.flatMap((path) => `${read(path)}`.match(/.{0,80}alice.*/i) ?? [])).toEqual([]);
    const display = JSON.parse(read('FreeMinecraftModels/assets/freeminecraftmodels/models/display/fox.json'));
    expect(display.textures).toEqual({ 0: 'freeminecraftmodels:entity/fox/skin' });
    expect(written).toContainEqual(expect.stringContaining('spark.java-'));
    expect(JSON.parse(read('models/mobs/other.json'))).toEqual({ folder: '/srv/data' });

    const again = { ...projectForTest(), root: join(project.out, 'models') };
    await build(again, '--bake');
    expect(snapshotOf(join(again.out, 'models'))).toEqual(snapshotOf(again.root));
  });

  test('nor in a model that baking leaves as it is', async () => {
    const first = await packaged(shop({ 'fox.bbmodel': playing({ file: 'spark.json' }) }));
    const json = JSON.parse(first.text('models/shop/fox.fmmodel').replace('"spark.json"', '"C:/alice/spark.json"'));
    delete json.baked_by_diptych;
    const again = await packaged(shop({ 'fox.fmmodel': stampedBytes(json, bakingRules(defaultSettings())) }));
    expect(again.text('models/shop/fox.fmmodel')).toBe(first.text('models/shop/fox.fmmodel'));
  });

  test('are pointed out in the seller’s own text, which ships as it is', async () => {
    const files = {
      'm.bbmodel': modelOf(),
      'm.yml': 'name: M\n# From C:\\Users\\alice\n',
      'README.md': 'See https://example.com/home/a',
    };
    const result = await packaged(shop(files, 'extras = ["README.md"]'));
    expect(result.found('package-holds-path')).toMatchObject([{ file: 'm.yml', places: [{ line: 2, column: 8 }] }]);
    expect(result.text('models/shop/m.yml')).toBe(files['m.yml']);
  });
});

test('says which script is missing or ambiguous, and takes copies as one', async () => {
  const result = await packaged(
    shop({
      'm.bbmodel': modelOf(),
      'm.yml': '\uFEFFscripts:\r\n- Glow\r\n- twice.lua\r\n- copied\r\n',
      'off.bbmodel': modelOf(),
      'off.yml': 'isEnabled: false\nscripts: [later, never]\n',
      'glow.lua': SCRIPT,
      'later.lua': SCRIPT,
      'a/twice.lua': SCRIPT,
      'b/twice.lua': `${SCRIPT} -- newer`,
      'a/copied.lua': `${SCRIPT}\n`,
      'b/copied.lua': `${SCRIPT}\r\n`,
    }),
  );
  expect(result.status).toBe(1);
  expect(result.diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
    { code: 'script-missing', file: 'm.yml', fix: expect.stringContaining('"glow"'), places: [{ line: 2 }] },
    { fault: 'script-ambiguous', message: expect.stringContaining('a/twice.lua and b/twice.lua') },
  ]);
  expect(result.zip.paths.filter((path) => path.endsWith('.lua'))).toEqual([
    'scripts/copied.lua',
    'scripts/later.lua',
    'scripts/twice.lua',
  ]);
  expect(result.text('scripts/twice.lua')).toBe(SCRIPT);
});

test('of scripts that share a name, an edition takes its own', async () => {
  const editions = ['free', 'full'].flatMap((name) => [
    [`${name}/m.bbmodel`, modelOf()],
    [`${name}/m.yml`, 'scripts: [glow]'],
    [`${name}/glow.lua`, `${SCRIPT} -- ${name}`],
  ]);
  const result = await packaged(shop(Object.fromEntries(editions), 'include = ["full"]'));
  expect([result.status, result.text('scripts/glow.lua')]).toEqual([0, `${SCRIPT} -- full`]);
});

test('says what is wrong with each extra, and reads nothing outside the project', async () => {
  const extras = [
    'a/README.md',
    'b/readme.md',
    'gone.txt',
    '../secret.txt',
    'C:\\LICENSE',
    'link.txt',
    'a/',
    'Pack.meta',
  ];
  const files = { 'm.bbmodel': modelOf(), 'a/README.md': 'A', 'b/readme.md': 'B', 'Pack.meta': 'EliteMobs' };
  const project = shop(files, `extras = ${JSON.stringify(extras)}`);
  put(join(project.home, 'secret.txt'), 'secret');
  symlinkSync(join(project.home, 'secret.txt'), project.path('link.txt'));
  const result = await packaged(project);
  expect(result.zip.paths).toEqual(['README.md', 'diptych.json', 'models/shop/m.fmmodel', 'pack.meta']);
  expect(result.found('package-incomplete').map(({ message }) => message.replace(/, so .*/, ''))).toEqual([
    'a/README.md and b/readme.md would both be readme.md in the package',
    'The extra "gone.txt" is not a file of the project',
    'The extra "../secret.txt" lies outside the project',
    'The extra "C:/LICENSE" lies outside the project',
    'The extra "link.txt" is not a file of the project',
    'The extra "a" is a folder',
    'The extra "Pack.meta" has a name that the package needs for itself',
  ]);
});

test('a broken model fails it and stops no other, and with --strict the last zip stays', async () => {
  const project = shop({ 'fox.bbmodel': modelOf(), 'owl.bbmodel': modelOf() });
  const { out } = await packaged(project);
  const before = readFileSync(out);
  project.write({ 'owl.bbmodel': '{' });
  expect(await packaged(project, ['--strict'])).toMatchObject({ status: 1, written: false, kept: expect.any(String) });
  expect(readFileSync(out)).toEqual(before);

  const { status, stdout } = await runCli(project, ['package', project.root, '--out', out]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/file-unreadable[^]*Packaged [^]*1 model, 0 companions[^]*Mend them before you ship it/);
  expect(readdirSync(project.out)).toEqual(['shop.zip']);
});

test('without a packId the folder’s name stands in, with a warning', async () => {
  const result = await packaged(projectForTest({ 'm.bbmodel': modelOf() }));
  expect(result.zip.paths).toContain('models/models-under-test/m.fmmodel');
  expect(result.found('package-unnamed')).toHaveLength(1);
});

test.each([
  ['packId = "../up"', 'cannot be a folder’s name'],
  ['packId = "Foxes: 2"', 'cannot be a folder’s name'],
  ['include = ["mob"]', 'Did you mean "mobs"?'],
  ['include = ["cut.bbmodel"]', 'cut.bbmodel: It is not valid JSON'],
  ['include = { mobs = true }', 'project.diptych: include'],
  ['include = [["mobs"]]', 'project.diptych: include[0]'],
  ['include = [', 'project.diptych cannot be read'],
])('refuses the settings %s', async (settings, reason) => {
  const project = projectForTest({ 'project.diptych': settings, 'mobs/m.bbmodel': modelOf(), 'cut.bbmodel': '{' });
  expect(await packaged(project)).toMatchObject({ status: 2, error: expect.stringContaining(reason) });
  expect(existsSync(project.out)).toBe(false);
});

test('is never written over a source', async () => {
  const files = { 'm.bbmodel': modelOf(), 'art.zip': 'layers' };
  const project = shop(files, 'extras = ["bonus.zip"] profiles = { own = { merge = ["../base.zip"] } }');
  mkdirSync(project.path('folder.zip'));
  symlinkSync(project.path('m.bbmodel'), join(project.home, 'link.zip'));
  const before = snapshotOf(project.root);
  for (const [out, reason] of [
    ['m.bbmodel', 'end in .zip'],
    ['../link.zip', 'end in .zip'],
    ['art.zip', 'that Diptych did not write'],
    ['bonus.zip', 'names it as a source'],
    ['../base.zip', 'names it as a source'],
    ['folder.zip', 'it is a folder'],
    ['art.zip/shop.zip', 'a file stands where a folder should'],
  ]) {
    const result = await packaged(project, [], project.path(out));
    expect(result).toMatchObject({ status: 2, error: expect.stringContaining(reason) });
  }
  expect(snapshotOf(project.root)).toEqual(before);
});

test('lists the bones that the author named, and not those that baking adds', async () => {
  const turned = modelOf({
    elements: [cubeOf('a', { rotation: [10, 20, 30], faces: facesOf() })],
    animations: [animationOf('idle', { tracks: { body: [keyOf('rotation', 0, [0, 0, 5])] } })],
  });
  const result = await packaged(shop({ 'm.bbmodel': turned }));
  expect(result.text('models/shop/m.fmmodel')).toContain('"body_');
  expect(result.zip.json('diptych.json').models[0].bones).toEqual(['body']);
});

describeWithCorpus('the corpus', () => {
  test('loses no model on its way to a buyer, and holds no path', { timeout: 300_000 }, async () => {
    const project = shop({});
    project.copy(join(CORPUS, 'models'));
    const result = await packaged(project);
    const [seller, buyer] = [await check(project), await check(imported(result.zip))];
    expect(buyer.models.map(({ id }) => id).sort()).toEqual(seller.models.map(({ id }) => id).sort());
    expect(buyer.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(result.zip.paths.filter((path) => /"[A-Z]:[\\/]|\/(Users|home)\//.test(result.text(path)))).toEqual([]);
  });
});
