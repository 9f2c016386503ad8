// A package as sellers have shipped it. Never edit it or what it means: a new format gets a new file.
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { put } from '#test/support/cli';
import { animationOf, modelOf } from '#test/support/models';
import { packaged } from '#test/support/packages';
import { projectForTest } from '#test/support/studio-client';

const FOX = '"id":"fox","path":"models/shop/mobs/fox.fmmodel","source":"mobs/Fox.bbmodel"';
const OWL = '"id":"owl","path":"models/shop/owl.fmmodel","source":"owl.bbmodel"';
const MANIFEST = `{"format":1,"packId":"shop","version":"1.0","release":"2.10","models":[{${FOX},"animations":["guard","idle"],"bones":["body","tail"],"locators":["tip"]},{${OWL},"animations":[],"bones":[],"locators":[]}]}`;
const FILES = {
  'diptych.json': MANIFEST,
  'models/shop/mobs/fox.fmmodel': '',
  'models/shop/owl.fmmodel': '',
  'pack.meta': 'FreeMinecraftModels',
};

test('a later version is held against it, and keeps its paths and fields', async () => {
  const fox = modelOf({ animations: [animationOf('idle')] });
  const project = projectForTest({ 'project.diptych': 'packId = "shop" version = "2.0"', 'mobs/Fox.bbmodel': fox });
  const old = join(project.home, 'old.zip');
  put(old, zipSync(Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, strToU8(text)]))));

  const result = await packaged(project, ['--since', old]);
  expect(result.found('package-breaks')).toMatchObject([
    { file: 'mobs/Fox.bbmodel', fault: 'animation', places: [{ animation: 'guard' }] },
    { file: 'mobs/Fox.bbmodel', fault: 'bone', places: [{ bone: 'tail' }] },
    { file: 'mobs/Fox.bbmodel', fault: 'locator', places: [{ detail: 'tip' }] },
    { file: 'owl.bbmodel', fault: 'model', places: [{ path: 'models/shop/owl.fmmodel' }] },
  ]);
  expect(result.zip.json('diptych.json')).toMatchObject({
    packId: 'shop',
    version: '2.0',
    release: '2.10',
    models: [JSON.parse(`{${FOX},"animations":["idle"],"bones":["body"],"locators":[]}`)],
  });
});
