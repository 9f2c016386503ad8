// Drives the dialog for shop pictures, and reads what it makes with the browser's own decoders.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

export const shopDialog = (page: Page) => page.getByRole('dialog', { name: 'Pictures for the shop' });

/** Takes the fields' labels, and a choice or a text for each. */
export async function fillShop(page: Page, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const field = shopDialog(page).getByLabel(label, { exact: true });
    if (['Width', 'Height', 'Colour', 'Moment'].includes(label)) await field.fill(String(value));
    else await field.selectOption({ label: String(value) });
  }
}

export async function downloadShot(page: Page, fields) {
  await fillShop(page, fields);
  const save = shopDialog(page).getByRole('button', { name: 'Save', exact: true });
  const [download] = await Promise.all([page.waitForEvent('download'), save.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

const withPixels = (frame) => ({ ...frame, data: Buffer.from(frame.data, 'base64') });

/** Each frame as it is shown, with its `duration` in microseconds. */
export async function decodeGif(page: Page, bytes) {
  const { frames, repeats } = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: 'image/gif' });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const { displayWidth: width, displayHeight: height, duration } = image;
      const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      pen.drawImage(image, 0, 0);
      image.close();
      const pixels = Array.from(pen.getImageData(0, 0, width, height).data, (byte) => String.fromCharCode(byte));
      frames.push({ width, height, duration, data: btoa(pixels.join('')) });
    }
    return { frames, repeats: decoder.tracks.selectedTrack.repetitionCount === Infinity };
  }, bytes.toString('base64'));
  return { frames: frames.map(withPixels), repeats };
}

/** A video's length in seconds, and its frame at a time. It plays in a blank page, as the studio's allows no video. */
export async function decodeVideo(blank: Page, bytes, seconds) {
  const frame = await blank.evaluate(
    async ([base64, seconds]) => {
      const video = Object.assign(document.createElement('video'), { src: `data:video/mp4;base64,${base64}` });
      await new Promise((resolve, reject) => Object.assign(video, { onloadeddata: resolve, onerror: reject }));
      await new Promise((resolve) => Object.assign(video, { onseeked: resolve, currentTime: seconds }));
      const { videoWidth: width, videoHeight: height, duration } = video;
      const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      pen.drawImage(video, 0, 0);
      const pixels = Array.from(pen.getImageData(0, 0, width, height).data, (byte) => String.fromCharCode(byte));
      return { width, height, duration, data: btoa(pixels.join('')) };
    },
    [bytes.toString('base64'), seconds],
  );
  return withPixels(frame);
}
