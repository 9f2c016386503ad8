import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { modelOf } from '#test/support/models';
import { projectForTest, studioForTest } from '#test/support/studio-client';

test('gives the models that the project or a profile ships, as its package holds them', async () => {
  const project = projectForTest({
    'project.diptych':
      'server = { release = "2.16" }\ninclude = ["mobs"]\nprofiles = { demo = { include = ["mobs/fox.bbmodel"] server = { release = "2.15" } } }',
    'mobs/fox.bbmodel': modelOf(),
    'mobs/owl.bbmodel': '{',
    'mobs/spare/owl.bbmodel': '{',
    'drafts/cat.bbmodel': modelOf(),
  });
  const { workspace } = await studioForTest(project);
  expect(await workspace.getShippedModels()).toEqual(['mobs/fox.bbmodel', 'mobs/owl.bbmodel']);
  expect(await workspace.getShippedModels('demo')).toEqual(['mobs/fox.bbmodel']);
  await expect(workspace.getShippedModels('gone')).rejects.toThrow('no profile "gone"');

  expect((await workspace.getShippedPreview('mobs/fox.bbmodel')).settings).toMatchObject({
    bake: true,
    server: { release: '2.16' },
  });
  expect((await workspace.getShippedPreview('mobs/fox.bbmodel', 'demo')).settings.server.release).toBe('2.15');
  expect(await workspace.getShippedPreview('mobs/owl.bbmodel')).toBeFalsy();
});

test('pictures get a new folder and names that are safe and their own', async () => {
  const project = projectForTest({ 'fox.bbmodel': modelOf() });
  const earlier = join(project.out, 'models-under-test-pictures');
  mkdirSync(earlier, { recursive: true });
  writeFileSync(join(earlier, 'fox.png'), 'mine');
  const { workspace } = await studioForTest(project, [project.root, '--out', project.out]);

  const names = {
    'fox.png': 'fox.png',
    'FOX.png': 'fox_2.png',
    'fox_2.png': 'fox_2_2.png',
    '../up.gif': '_.._up.gif',
    'con.mp4': '_con.mp4',
    '.png': '_.png',
    'é:b.png': '__b.png',
    [`${'x'.repeat(300)}.png`]: `${'x'.repeat(120)}.png`,
  };
  let folder;
  for (const name of Object.keys(names)) folder = await workspace.savePicture(name, Buffer.from(name), folder);
  expect(folder).toBe(`${earlier}_2`);
  const held = readdirSync(folder).map((file) => [readFileSync(join(folder, file), 'utf8'), file]);
  expect(Object.fromEntries(held)).toEqual(names);

  await expect(workspace.savePicture('fox.sh', Buffer.from(''), folder)).rejects.toThrow('not a picture');
  await expect(workspace.savePicture('fox.png', Buffer.from(''), earlier)).rejects.toThrow('the pictures stopped');
  expect(readFileSync(join(earlier, 'fox.png'), 'utf8')).toBe('mine');
});
