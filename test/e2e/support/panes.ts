// Looks at the panes as a user does, by their pixels, and counts what they ask of the GPU.
import { type Page, expect } from '@playwright/test';
import { PNG } from 'pngjs';

export const pane = (page: Page, title) => page.getByRole('group', { name: `${title} pane`, exact: true });
export const playhead = (page: Page) => page.getByRole('slider', { name: 'Playhead' });

export async function chooseFromMenu(page: Page, menu, item) {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menu').getByText(item, { exact: true }).click();
}

export const frames = (page: Page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** What the canvas shows in a pane, without its caption or a focus ring. */
export async function pictureOf(page: Page, title) {
  await frames(page, 3);
  const style = '[aria-label$=" pane"] > * { visibility: hidden } canvas { outline: none !important }';
  return PNG.sync.read(await pane(page, title).screenshot({ style }));
}

export function countPixels({ data }, test) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (test(data.subarray(at, at + 3), at)) count++;
  return count;
}

export const differingPixels = (a, b) =>
  countPixels(a, (pixel, at) => pixel.some((value, channel) => Math.abs(value - b.data[at + channel]) > 8));

/** The test models' textures are pure blue, and nothing else on the stage is. */
export const modelPixels = (picture) =>
  countPixels(picture, ([red, green, blue]) => red < 20 && green < 20 && blue > 50);

/** Waits until the pane shows a test model. */
export async function modelPictureOf(page: Page, title) {
  let picture;
  await expect.poll(async () => modelPixels((picture = await pictureOf(page, title)))).toBeGreaterThan(500);
  return picture;
}

/** Call it before the page loads. Gives a function that reads the draw calls so far and the live resources. */
export async function watchGpu(page: Page) {
  await page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const counts = (globalThis.gpu = {});
    const count = (method, name, by) => {
      const original = gl[method];
      counts[name] = 0;
      gl[method] = function (...args) {
        counts[name] += by;
        return original.apply(this, args);
      };
    };
    for (const method of ['drawElements', 'drawElementsInstanced']) count(method, 'draws', 1);
    for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray']) {
      count(`create${kind}`, kind, 1);
      count(`delete${kind}`, kind, -1);
    }
  });
  return async () => {
    const { draws, ...resources } = await page.evaluate(() => globalThis.gpu);
    return { draws, resources };
  };
}
