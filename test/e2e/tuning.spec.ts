import { PNG } from 'pngjs';
import { effectOf, emitting, particleKeyOf, sized, sparking } from '../support/effects';
import { countPixels, modelPixels, pictureOf, playhead } from './support/panes';
import { expect, test } from './support/studio';

const green = (picture) => countPixels(picture, ([r, g, b]) => r < 10 && g > 245 && b < 10);
const red = (picture) => countPixels(picture, ([r, g, b]) => r > 245 && g < 10 && b < 10);

const WHITE = PNG.sync.write(Object.assign(new PNG({ width: 1, height: 1 }), { data: Buffer.alloc(4, 255) }));
const dot = (height, size, color) => ({
  emitter_shape_point: { offset: [0, height, 0] },
  ...sized(size, size),
  particle_appearance_tinting: { color },
});
const SPARK = `// Mine.\n${JSON.stringify(
  effectOf(dot(0.44, 'v.size * 0.06', { interpolant: 0, gradient: { '0.0': '#00FF00', '1.0': '#0000FF' } }), {
    curves: { 'variable.size': { type: 'linear', input: 0, nodes: [0.2, 'v.particle_random_1'] } },
  }),
)}`;

test('an effect is tuned by its graphs while its mob and the other effects stay on stage', async ({
  page,
  project,
  openStudio,
}) => {
  const [model] = sparking({}, { animations: [emitting('idle', [particleKeyOf(0, {}, { effect: 'glow' })])] });
  const glow = effectOf(dot(-0.2, 0.1, '#ff0000'), { identifier: 'demo:glow' });
  project.write({ 'm.bbmodel': model, 'spark.json': SPARK, 'glow.json': glow, 'spark.png': WHITE });
  await openStudio();
  await page.getByRole('tab', { name: 'Effects' }).click();
  await page.getByRole('button', { name: 'Tune spark' }).click();
  for (let tick = 0; tick < 3; tick++) await playhead(page).press('ArrowRight');
  const greens = async () => [green(await pictureOf(page, 'Java')), green(await pictureOf(page, 'Bedrock'))];
  await expect.poll(async () => Math.min(...(await greens()))).toBeGreaterThan(0);
  const [before, small] = [await pictureOf(page, 'Java'), await greens()];

  const handle = (name) => page.getByRole('slider', { name, exact: true });
  await handle('Node 1').hover();
  const { x, y } = await handle('Node 1').boundingBox();
  await page.mouse.down();
  await page.mouse.move(x, y - 50, { steps: 4 });
  await expect.poll(async () => (await greens()).every((count, pane) => count > 4 * small[pane])).toBe(true);
  expect(project.read('spark.json')).toBe(SPARK);
  await page.mouse.up();
  const dragged = await handle('Node 1').getAttribute('aria-valuenow');
  await expect.poll(() => project.read('spark.json')).toBe(SPARK.replace('[0.2,', `[${dragged},`));
  await expect(playhead(page)).toHaveAttribute('aria-valuenow', '3');

  // One undo takes back the whole drag. The camera, the mob and the other effect are as they were.
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => project.read('spark.json')).toBe(SPARK);
  await expect.poll(async () => (await pictureOf(page, 'Java')).data.equals(before.data)).toBe(true);
  expect(Math.min(red(before), modelPixels(before))).toBeGreaterThan(0);

  await handle('Node 2').press('ArrowUp');
  await handle('Stop 1').press('+');
  await expect(handle('Stop 2')).toBeFocused();
  await page.keyboard.press('Shift+ArrowRight');
  const stop = SPARK.replace('"1.0":', '"0.6": "#008080", "1.0":').replaceAll(' ', '');
  await expect.poll(() => project.read('spark.json').replaceAll(' ', '')).toBe(stop);
  await page.keyboard.press('Delete');
  await expect(handle('Stop 3')).toHaveCount(0);
  await expect.poll(() => project.read('spark.json')).not.toContain('#008080');
  await expect(playhead(page)).toHaveAttribute('aria-valuenow', '3');

  project.write({ 'spark.json': '{ "particle_effect": ' });
  await expect(page.getByText('The form returns when the text can be read.')).toBeVisible();
  project.write({ 'spark.json': SPARK.replace('[0.2,', '[0.7,') });
  await expect(handle('Node 1')).toHaveAttribute('aria-valuenow', '0.7');
  await page.getByRole('button', { name: 'All effects' }).click();
  await expect(page.getByRole('button', { name: 'Tune spark' })).toBeFocused();
});
