import { readFileSync } from 'node:fs';
import { BufferSource, Input, MP4 } from 'mediabunny';
import { PNG } from 'pngjs';
import { animationOf } from '../support/models';
import { chooseFromMenu, differingPixels, frames, modelPictureOf, modelPixels, pictureOf } from './support/panes';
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

test('a long clip asks for its range, and keeps its shape while the window is resized', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({ 'swing.bbmodel': swingingModel({ animations: [animationOf('idle', { length: 30 })] }) });
  await openStudio();
  await modelPictureOf(page, 'Java');
  // Notes the shape of each frame that is copied from the panes, and holds the clip after its first until told.
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    const { postMessage } = MessagePort.prototype;
    const resumed = new Promise((resolve) => (globalThis.resume = resolve));
    globalThis.shapes = [];
    CanvasRenderingContext2D.prototype.drawImage = function (source, ...place) {
      if (source.isConnected) globalThis.shapes.push(`${source.width} × ${source.height}`);
      drawImage.call(this, source, ...place);
    };
    MessagePort.prototype.postMessage = function (...message) {
      if (globalThis.shapes.length > 0) resumed.then(() => postMessage.apply(this, message));
      else postMessage.apply(this, message);
    };
  });
  const shapes = () => page.evaluate(() => globalThis.shapes);

  await ask(page, 'clip');
  const dialog = page.getByRole('dialog', { name: 'Save a clip' });
  await expect(dialog).toContainText('That is 30 s');
  await dialog.getByRole('textbox', { name: 'From tick' }).fill('500');
  await dialog.getByRole('textbox', { name: 'To tick' }).fill('500');
  await expect(dialog.getByRole('button', { name: 'Save' })).toBeDisabled();
  await dialog.getByRole('textbox', { name: 'To tick' }).fill('504');
  const download = page.waitForEvent('download');
  await page.keyboard.press('Enter');

  await expect.poll(shapes).toHaveLength(1);
  await page.setViewportSize({ width: 1300, height: 640 });
  await frames(page, 3);
  await page.evaluate(() => globalThis.resume());
  const source = new BufferSource(readFileSync(await (await download).path()));
  const video = await new Input({ source, formats: [MP4] }).getPrimaryVideoTrack();
  expect(await video.computePacketStats()).toMatchObject({ packetCount: 7 });
  const drawn = await shapes();
  expect(drawn).toEqual(Array(7).fill(drawn[0]));
});
