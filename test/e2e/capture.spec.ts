import { readFileSync } from 'node:fs';
import { BufferSource, Input, MP4 } from 'mediabunny';
import { PNG } from 'pngjs';
import { chooseFromMenu, differingPixels, modelPictureOf, modelPixels, pictureOf } from './support/panes';
import { expect, test } from './support/studio';
import { swingingModel } from './support/swinging-model';

// Small panes make a quick clip.
test.use({ viewport: { width: 1024, height: 700 } });

const ask = (page, what) => chooseFromMenu(page, 'Save a picture or a clip', `Save a ${what} of the panes`);

async function saved(page, what) {
  const [download] = await Promise.all([page.waitForEvent('download'), ask(page, what)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test('saves a picture at twice the size, and a clip with every frame', async ({ page, project, openStudio }) => {
  project.write({ 'swing.bbmodel': swingingModel() });
  await openStudio();
  const java = await modelPictureOf(page, 'Java');

  const picture = await saved(page, 'picture');
  expect(picture.name).toBe('swing-idle-0.png');
  const sharp = PNG.sync.read(picture.bytes);
  expect(modelPixels(sharp) / (2 * 4 * modelPixels(java)), 'two panes, and four pixels for one').toBeCloseTo(1, 1);

  await page.getByRole('combobox', { name: 'Speed' }).selectOption('0.1×');
  await ask(page, 'clip');
  await page.getByRole('dialog', { name: 'Making a clip' }).getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.getByRole('combobox', { name: 'Speed' }).selectOption('2×');
  await page.getByRole('button', { name: 'Repeat' }).click();
  const clip = await saved(page, 'clip');
  expect(clip.name).toBe('swing-idle.mp4');
  const video = await new Input({ source: new BufferSource(clip.bytes), formats: [MP4] }).getPrimaryVideoTrack();
  expect(await video.computePacketStats()).toMatchObject({ packetCount: 16, averagePacketRate: expect.closeTo(30) });
  expect(await video.getDisplayWidth()).toBe(sharp.width);

  await expect(page.getByRole('dialog')).toBeHidden();
  expect(differingPixels(java, await pictureOf(page, 'Java')), 'the panes are left as they were').toBe(0);
});
