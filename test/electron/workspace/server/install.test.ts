import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { INSTALLS_KEPT } from '#core/install/places';
import { installHistory } from '#electron/workspace/server/history';
import { InstallHeld } from '#electron/workspace/server/install';
import { MODELS, ORDER, PACK, inModels, installing, modelText } from '#test/support/install';
import { projectForTest } from '#test/support/studio-client';

const [FOX, TALL] = [modelText(), modelText(8)];
const BAKED = { overrides: { bake: true } };
const NOTHING = { added: [], replaced: [], removed: [], next: [] };

describe('models', () => {
  test('ours replace those of their ids, the pack holds the rest too, and a rollback restores all', async () => {
    const theirs = { 'old/Fox.bbmodel': TALL, 'owl.bbmodel': TALL, 'owl.yml': 'a: 1', 'notes.txt': 'x' };
    const { server, install, preview, rollBack } = installing(
      { 'mobs/fox.bbmodel': FOX, 'todo.txt': '' },
      { ...inModels(theirs), 'plugins/EliteMobs/config.yml': '' },
    );
    const before = server.tree();
    const previewed = await preview(BAKED);
    expect([server.tree(), existsSync(join(server.root, '.diptych'))]).toEqual([before, false]);

    expect(await install(BAKED)).toEqual(previewed);
    expect(previewed).toMatchObject({
      added: [`${MODELS}mobs/fox.fmmodel`, PACK],
      replaced: [ORDER],
      removed: [`${MODELS}old/Fox.bbmodel`],
      next: ['fmm reload', 'em reload', 'rspm reload'],
    });
    expect(Object.keys(server.models())).toEqual(['mobs/fox.fmmodel', 'notes.txt', 'owl.bbmodel', 'owl.yml']);
    expect(server.packedIds()).toEqual(['fox', 'owl']);
    expect(await install(BAKED)).toMatchObject({ ...NOTHING, sentBytes: 0 });

    expect(await rollBack()).toMatchObject({ added: previewed.removed, removed: previewed.added, kept: [] });
    expect(server.tree()).toEqual(before);
    expect((await rollBack()).install).toBeUndefined();
  });

  test('one that has left the project goes, unless it was edited; one that is unreadable stays, in the pack too', async () => {
    const files = {
      'a.bbmodel': FOX,
      'x/gone.bbmodel': FOX,
      'x/gone.yml': 'a: 1',
      'edited.bbmodel': FOX,
      'cut.bbmodel': FOX,
      'cut.yml': 'a: 1',
    };
    const { project, server, install } = installing(files);
    await install();
    for (const path of ['x', 'edited.bbmodel']) rmSync(project.path(path), { recursive: true });
    project.write({ 'cut.bbmodel': '{"meta":', 'cut.yml': 'a: [' });
    server.write(inModels({ 'edited.bbmodel': TALL }));

    await expect(install({ unattended: true })).rejects.toThrow(
      new InstallHeld('cut.bbmodel and cut.yml cannot be read'),
    );
    const { kept } = await install();
    expect(kept).toEqual(['cut.bbmodel', 'edited.bbmodel', 'cut.yml'].map((path) => MODELS + path));
    expect(server.models()).toEqual({
      'a.bbmodel': FOX,
      'cut.bbmodel': FOX,
      'cut.yml': 'a: 1',
      'edited.bbmodel': TALL,
    });
    expect([server.packedIds(), existsSync(join(server.root, MODELS, 'x'))]).toEqual([['a', 'cut', 'edited'], false]);

    for (const path of ['cut.bbmodel', 'cut.yml']) rmSync(project.path(path));
    expect((await install()).removed).toEqual([`${MODELS}cut.bbmodel`, `${MODELS}cut.yml`]);
  });

  test('the plugin’s own stay, in the pack too, since it would put them back', async () => {
    const { project, server, install } = installing({ 'fox.bbmodel': FOX, 'fmm_christmas_hat.bbmodel': FOX });
    await install();
    rmSync(project.path('fmm_christmas_hat.bbmodel'));
    expect([(await install()).removed, server.packedIds()]).toEqual([[], ['fmm_christmas_hat', 'fox']]);
  });

  test('an edit that leaves a file’s size and date is seen on this machine', async () => {
    const { server, install } = installing({ 'fox.bbmodel': FOX });
    const file = join(server.root, MODELS, 'fox.bbmodel');
    for (const text of [FOX, FOX.replace('box', 'bin')]) {
      server.write(inModels({ 'fox.bbmodel': text }));
      utimesSync(file, 1, 1);
      await install();
    }
    expect(server.models()).toEqual({ 'fox.bbmodel': FOX });
  });

  test('two projects share a server, and neither takes the other’s models', async () => {
    const { server, install } = installing({ 'fox.bbmodel': FOX });
    const other = projectForTest({ 'project.diptych': 'packId = "other"', 'owl.bbmodel': FOX });
    await install(BAKED);
    await install({ ...BAKED, from: other });
    expect(server.packedIds()).toEqual(['fox', 'owl']);
    expect(await install(BAKED)).toMatchObject(NOTHING);

    other.write({ 'Fox.bbmodel': TALL, 'Fox.yml': 'a: 1' });
    const outcome = await install({ ...BAKED, from: other, overwrite: true });
    expect(outcome).toMatchObject({ ...NOTHING, kept: [`${MODELS}fox.fmmodel`] });
    expect(outcome.notes[0]).toContain('the project "models-under-test" installed it');
  });

  test.each([
    ['2.10.1', 'Models'],
    ['2.16.0', 'models'],
  ])('with both spellings of the folder, %s gets %s', async (release, folder) => {
    const both = { 'plugins/FreeMinecraftModels/Models/a.txt': '', [`${MODELS}b.txt`]: '' };
    const { server, install } = installing({ 'fox.bbmodel': FOX }, both);
    const isOneFolder = readdirSync(join(server.root, 'plugins/FreeMinecraftModels')).length === 1;
    const { added } = await install({ overrides: { release } });
    expect(added[0]).toBe(`plugins/FreeMinecraftModels/${isOneFolder ? 'Models' : folder}/fox.bbmodel`);
  });
});

describe('companions', () => {
  test('one that was written or edited on the server is kept and named, until an install overwrites it', async () => {
    const ours = { 'fox.bbmodel': FOX, 'fox.yml': 'a: 1', 'owl.bbmodel': FOX, 'owl.yml': 'a: 1', 'elk.yml': 'a: 1' };
    const { project, server, install } = installing(ours, inModels({ 'fox.yml': 'theirs: 1' }));
    await install();
    server.write(inModels({ 'owl.yml': 'edited: 1' }));
    project.write({ 'elk.yml': 'a: 2' });
    const kept = [`${MODELS}fox.yml`, `${MODELS}owl.yml`];
    expect(await install()).toMatchObject({ replaced: [`${MODELS}elk.yml`], kept });
    expect(server.models()).toMatchObject({ 'fox.yml': 'theirs: 1', 'owl.yml': 'edited: 1' });
    expect(await install({ overwrite: true })).toMatchObject({ replaced: kept, kept: [] });
  });

  test('they move with their model, and stay the server’s', async () => {
    const { project, server, install, rollBack } = installing(
      { 'a/fox.bbmodel': FOX, 'a/particles/spark.json': '{}' },
      inModels({ 'old/Fox.bbmodel': TALL, 'old/Fox.yml': 'theirs: 1' }),
    );
    await install(BAKED);
    server.write(inModels({ 'a/particles/spark.json': '{"edited":1}' }));
    const before = server.tree();
    renameSync(project.path('a'), project.path('b'));
    project.write({ 'b/fox.yml': 'ours: 1' });
    await install(BAKED);
    expect(await install(BAKED)).toMatchObject({
      ...NOTHING,
      kept: [`${MODELS}b/fox.yml`, `${MODELS}b/particles/spark.json`],
    });
    expect(server.models()).toEqual({
      'b/fox.fmmodel': expect.any(String),
      'b/fox.yml': 'theirs: 1',
      'b/particles/spark.json': '{"edited":1}',
    });
    await rollBack();
    expect(server.tree()).toEqual(before);
  });

  test('a rollback keeps and names what was edited since, and passes over an install that changed only its record', async () => {
    const { project, server, install, rollBack } = installing({ 'fox.bbmodel': FOX, 'fox.yml': 'a: 1' });
    await install();
    project.write({ 'broken.bbmodel': '{' });
    await install();
    expect(await installHistory(server)).toMatchObject([{ packId: 'models-under-test', replaced: [ORDER] }]);
    server.write(inModels({ 'fox.yml': 'a: 22' }));
    expect((await rollBack()).kept).toEqual([`${MODELS}fox.yml`]);
    expect(server.models()).toEqual({ 'fox.yml': 'a: 22' });
  });
});

describe('the server', () => {
  test('without ResourcePackManager, the pack goes to the root, with how to host it', async () => {
    const base = { 'server.properties': 'resource-pack=\n', [`${MODELS}notes.txt`]: '' };
    const { server, install } = installing({ 'fox.bbmodel': FOX }, {}, { base });
    const { notes, pack, next } = await install();
    expect([notes, next]).toEqual([[expect.stringContaining(`resource-pack-sha1=${pack.sha1}`)], ['fmm reload']]);
    expect([server.packedIds('diptych-pack.zip'), server.tree()['server.properties']]).toEqual([
      ['fox'],
      'resource-pack=\n',
    ]);
  });

  test('a broken config, record or model of its own, and a rival in imports, are named and stop nothing', async () => {
    const files = {
      [ORDER]: 'priorityOrder: [',
      '.diptych/installed.json': '{',
      [`${MODELS}bad.bbmodel`]: '{',
      'plugins/FreeMinecraftModels/imports/Fox.bbmodel': FOX,
    };
    const { install } = installing({ 'fox.bbmodel': FOX }, files);
    const { notes, added, replaced } = await install();
    expect([added, replaced]).toEqual([[`${MODELS}fox.bbmodel`, PACK], []]);
    expect(notes).toEqual(
      [/damaged/, /imports\/Fox/, /lacks .*bad.bbmodel/, /not valid YAML/].map((note) => expect.stringMatching(note)),
    );
  });

  test('nothing is written through a link in its models folder', async () => {
    const { project, server, install } = installing({ 'mobs/fox.bbmodel': FOX }, inModels({ 'notes.txt': '' }));
    mkdirSync(project.out);
    symlinkSync(project.out, join(server.root, MODELS, 'mobs'), 'junction');
    await expect(install()).rejects.toThrow(/mobs on the server is a link/);
    expect(readdirSync(project.out)).toEqual([]);
  });

  test('a project inside its models folder gets the pack alone, and is never baked', async () => {
    const { project, server, install } = installing({}, inModels({ 'mine/fox.bbmodel': FOX, 'owl.bbmodel': FOX }));
    const from = { env: project.env, root: join(server.root, MODELS, 'mine') };
    await expect(install({ from, ...BAKED })).rejects.toThrow(/diptych pull/);
    expect(await install({ from })).toMatchObject({ added: [PACK], removed: [] });
    expect(server.packedIds()).toEqual(['fox', 'owl']);
  });

  test('an empty project, or one whose settings are broken, is refused', async () => {
    const { project, install } = installing({});
    await expect(install()).rejects.toThrow('holds no models');
    project.write({ 'fox.bbmodel': FOX, 'project.diptych': 'packId = "' });
    await expect(install()).rejects.toThrow('project.diptych cannot be read');
  });

  test('only the last installs keep their backups', async () => {
    const { project, server, install } = installing({ 'fox.bbmodel': FOX });
    for (let run = 0; run <= INSTALLS_KEPT; run++) {
      project.write({ 'notes.yml': `run: ${10 ** run}` });
      await install();
    }
    expect(readdirSync(join(server.root, '.diptych/installs'))).toHaveLength(INSTALLS_KEPT);
  });

  test('a far one is neither sent nor asked for a file that has not changed', async () => {
    const ours = { 'fox.bbmodel': FOX, 'elk.bbmodel': FOX, 'elk-spark.json': '{}' };
    const { project, server, install } = installing(ours, inModels({ 'owl.bbmodel': FOX }), { far: true });
    await install();
    const { disk } = server;
    const read = [];
    server.disk = { ...disk, read: (path) => (read.push(path), disk.read(path)) };
    project.write({ 'fox.bbmodel': TALL });
    expect(await install()).toMatchObject({ added: [], replaced: [`${MODELS}fox.bbmodel`, PACK] });
    expect(read.filter((path) => /\.(bbmodel|zip)$|elk/.test(path))).toEqual([]);
    expect(server.packedIds()).toEqual(['elk', 'fox', 'owl']);
  });
});
