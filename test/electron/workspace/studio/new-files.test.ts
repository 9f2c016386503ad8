import { mkdirSync, symlinkSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { LiveProject } from '#electron/workspace/project/live-project';
import { newFileApi } from '#electron/workspace/studio/new-files';
import { Session } from '#electron/workspace/studio/session';
import { snapshotOf } from '#test/support/cli';
import { pngOf } from '#test/support/models';
import { effectWith } from '#test/support/references';
import { projectForTest } from '#test/support/studio-client';

const SHOP_TYPE = `extension = "shop"
references = { notes = "txt" }
export = { type = ":struct" fields = {
  id = ":guid"
  title = { type = ":string" default = "Shop" }
  at = { type = "core/types/vector3" fields = { y = { default = 64 } } }
  keeper = { type = ":resource" extension = "bbmodel" }
  links = { type = ":array" value = ":guid" }
  stock = { type = ":dict" key = ":guid" value = ":number" }
} }`;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;

function open(files = {}) {
  const project = projectForTest({ 'shop.type': SHOP_TYPE, ...files });
  const session = new Session();
  session.switchTo(new LiveProject(project.root, { cache: false, findsEffects: true }));
  onTestFinished(() => session.switchTo(undefined));
  return { project, api: newFileApi(session), live: session.project() };
}

const puffIn = (folder, name) => ({ kind: 'effect', preset: 'puff', folder, name });
const descriptionOf = (project, file) => JSON.parse(project.read(file)).particle_effect.description;

describe('a new effect', () => {
  it('takes a free name, texture and identifier', async () => {
    const { project, api, live } = open({ 'Mobs/PUFF.json': effectWith(''), 'Mobs/puff_2.png': pngOf() });
    const files = ['Mobs/particles/puff_2.particle.json', 'Mobs/particles/puff_3.png'];
    expect(await api.planNewFile(puffIn('mobs\\particles/'))).toEqual({ name: 'puff_2', files });
    expect(await api.createFile(puffIn('mobs/particles'))).toBe(files[0]);
    expect(live.state().effectFiles).toContain(files[0]);
    expect(descriptionOf(project, files[0])).toMatchObject({
      identifier: 'models-under-test:puff_2',
      basic_render_parameters: { texture: 'textures/particle/puff_3' },
    });

    const other = await api.createFile(puffIn('', 'Puff 2.Particle.json'));
    expect(other).toBe('Puff 2.particle.json');
    expect(descriptionOf(project, other).identifier).toBe('models-under-test_2:puff_2');
  });

  it.each([
    ['fx', 'DUST', /fx\/dust.particle.json exists already/],
    ['fx/particles', 'dust', /a model would find only one/],
    ['fx', 'a:b', /Windows does not allow/],
    ['fx', 'nul', /Windows does not allow/],
    ['fx', '../a', /cannot hold a slash/],
    ['fx', '.particle.json', /Give it a name/],
    ['fx', '.hidden', /passes over/],
    ['fx', 'a'.repeat(250), /too long/],
    ['../elsewhere', 'a', /not a folder inside the project/],
    ['/tmp', 'a', /not a folder inside the project/],
    ['shop.type', 'a', /shop.type exists already/],
    ['node_modules', 'a', /passes over/],
    ['link', 'a', /outside|out of/],
  ])('is refused in %s as %s', async (folder, name, reason) => {
    const { project, api } = open({ 'fx/dust.particle.json': effectWith('') });
    mkdirSync(project.out);
    const before = snapshotOf(project.home);
    if (folder === 'link') symlinkSync(project.out, project.path('link'), 'junction');
    await expect(api.createFile(puffIn(folder, name))).rejects.toThrow(reason);
    expect(snapshotOf(folder === 'link' ? project.out : project.home)).toEqual(folder === 'link' ? {} : before);
  });
});

describe('a new data file', () => {
  it('holds its type’s defaults and a fresh id', async () => {
    const { project, api, live } = open();
    expect(await api.createFile({ kind: 'data', extension: 'shop', folder: 'shops' })).toBe('shops/untitled.shop');
    expect(project.read('shops/untitled.shop').replace(UUID, 'ID')).toBe(
      'id = "ID"\ntitle = "Shop"\nat = { x = 0 y = 64 z = 0 }\nlinks = []\nstock = {}\n',
    );
    expect(live.state().dataFiles).toContain('shops/untitled.shop');
    expect(live.state().problems.filter(({ file }) => file.includes('shop'))).toEqual([]);
    await expect(api.createFile({ kind: 'data', extension: 'diptych', folder: '' })).rejects.toThrow(/No type/);
  });
});

describe('a duplicate', () => {
  const effect = (identifier) =>
    `\uFEFF{\r\n\t// Mine\r\n\t"particle_effect": {"description": {"identifier":"${identifier}"}, "components": {"a": 1.50}}}`;

  it('of an effect differs only in its identifier', async () => {
    const { project, api } = open({ 'fx/dust.JSON': effect('me:dust') });
    expect(await api.createFile({ kind: 'duplicate', original: 'fx/dust.JSON' })).toBe('fx/dust_2.JSON');
    expect(await api.createFile({ kind: 'duplicate', original: 'fx/dust_2.JSON' })).toBe('fx/dust_3.JSON');
    expect(project.read('fx/dust_3.JSON')).toBe(effect('me:dust_3'));
    expect(project.read('fx/dust.JSON')).toBe(effect('me:dust'));
  });

  it('of a data file has ids of its own, and its own companions', async () => {
    const [own, foreign] = ['1', '2'].map((digit) => `${digit.repeat(8)}-1111-4111-8111-111111111111`);
    const shop = (id) => `// Mine\r\nid="${id}" links = ["${foreign}", "${id}"] stock = { "${id}" = 1.0 }`;
    const { project, api } = open({ 'a.shop': shop(own), 'a.txt': 'notes', 'a_2.txt': 'other notes' });
    expect(await api.createFile({ kind: 'duplicate', original: 'a.shop' })).toBe('a_3.shop');
    const [fresh] = UUID.exec(project.read('a_3.shop'));
    expect(fresh).not.toBe(own);
    expect(project.read('a_3.shop')).toBe(shop(fresh));
    expect(project.read('a_3.txt')).toBe('notes');
  });

  it.each([
    ['broken.json', /Repair it first/],
    ['shop.type', /neither an effect nor a data file/],
    ['project.diptych', /neither an effect nor a data file/],
    ['../a.shop', /not in the project/],
  ])('of %s is refused', async (original, reason) => {
    const { api } = open({ 'broken.json': effect('me:a').slice(0, -2), 'project.diptych': '' });
    await expect(api.createFile({ kind: 'duplicate', original })).rejects.toThrow(reason);
  });
});
