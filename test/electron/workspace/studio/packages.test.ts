import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually } from '#test/support/live-project';
import { modelOf } from '#test/support/models';
import { projectForTest, studioForTest } from '#test/support/studio-client';

async function studioWith(settings = 'packId = "woods"') {
  const project = projectForTest({
    'a/fox.bbmodel': modelOf(),
    'b/owl.bbmodel': modelOf(),
    'project.diptych': settings,
  });
  mkdirSync(project.out, { recursive: true });
  const { workspace } = await studioForTest(project, [project.root, '--out', project.out]);
  const jobs = async () => (await workspace.getExports()).jobs;
  const start = (name, more?) => workspace.startPackage({ folder: project.out, name, ...more });
  async function finished(name, more?) {
    await start(name, more);
    await eventually(async () => (await jobs()).at(-1).status).toMatch(/done|failed/);
    return (await jobs()).at(-1);
  }
  return { project, workspace, jobs, start, finished };
}

test('the outline of a profile is what its package then holds', async () => {
  const { project, workspace, finished } = await studioWith(
    'extras = ["gone.txt"] version = "3" profiles = { lite = { include = ["b"] } }',
  );
  const outline = await workspace.getPackageOutline('lite');
  expect(outline).toMatchObject({
    models: ['owl'],
    modelsInProject: 2,
    extras: [{ path: 'gone.txt', isMissing: true }],
    hasPackId: false,
    setByProfile: ['include'],
  });
  const { packaged } = await finished('lite.zip', { profile: 'lite' });
  expect(packaged).toMatchObject({ packId: outline.packId, version: '3', models: [{ id: 'owl' }] });
  await expect(workspace.getPackageOutline('absent')).rejects.toThrow('has no profile');
  project.write({ 'project.diptych': 'include = ["a' });
  await expect(workspace.getPackageOutline()).rejects.toThrow('Repair it');
});

test('a package and a pack share a folder, and only the package is offered to compare with', async () => {
  const { project, workspace, jobs, finished } = await studioWith();
  await finished('one.zip');
  await workspace.startExport({ out: project.out, otherProjects: [], profiles: [], overrides: {}, unpacked: false });
  await eventually(jobs).toMatchObject([{ status: 'done' }, { status: 'done' }]);
  const { earlier } = await workspace.getPackageOutline();
  expect(earlier).toMatchObject([{ name: 'one.zip', isInFolder: true }]);
  expect(await finished('one.zip', { since: earlier[0].path })).toMatchObject({ status: 'done' });
});

test('it reads and writes only where the user chose, and replaces nothing but a package', async () => {
  const { project, start, finished } = await studioWith();
  const elsewhere = join(project.home, 'elsewhere.zip');
  writeFileSync(elsewhere, 'mine');
  writeFileSync(join(project.out, 'photos.zip'), 'mine');
  await expect(start('a.zip', { folder: project.home })).rejects.toThrow('not chosen');
  await expect(start('a.zip', { since: elsewhere })).rejects.toThrow('not chosen');
  for (const name of ['../a.zip', 'a\\b.zip', 'con.zip', '.zip'])
    await expect(start(name)).rejects.toThrow('file’s name');
  await expect(start('a.txt')).rejects.toThrow('.zip');
  await expect(start('freeminecraftmodels.ZIP')).rejects.toThrow('resource pack');
  expect((await finished('photos.zip')).error).toContain('Diptych did not write it');
  expect((await finished('a.zip', { since: join(project.out, 'photos.zip') })).error).toContain('Cannot compare');
  expect(readdirSync(project.out)).toEqual(['photos.zip']);

  symlinkSync(elsewhere, join(project.out, 'link.zip'));
  await expect(start('a.zip', { since: join(project.out, 'link.zip') })).rejects.toThrow('not chosen');
  expect((await finished('link.zip')).error).toContain('leads out');
  for (const file of [elsewhere, join(project.out, 'photos.zip')]) expect(readFileSync(file, 'utf8')).toBe('mine');
});

test('a cancelled package writes nothing, and the next one runs', async () => {
  const { project, workspace, jobs, start } = await studioWith();
  await Promise.all([start('one.zip'), start('two.zip'), workspace.cancelExport(1)]);
  await eventually(jobs).toMatchObject([{ status: 'cancelled' }, { status: 'done' }]);
  expect(existsSync(join(project.out, 'one.zip'))).toBe(false);
});
