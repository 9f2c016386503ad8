import { PNG } from 'pngjs';
import { effectOf, emitting, particleKeyOf, sparking, stream } from '../support/effects';
import {
  chooseFromMenu,
  countPixels,
  differingPixels,
  frames,
  pane,
  pictureOf,
  playhead,
  watchGpu,
} from './support/panes';
import { expect, test } from './support/studio';

const WHITE = PNG.sync.write(Object.assign(new PNG({ width: 1, height: 1 }), { data: Buffer.alloc(4, 255) }));
const tinted = (color) => ({ particle_appearance_tinting: { color } });

/** Nothing else on the stage is pure green or pure red. */
const green = (picture) => countPixels(picture, ([r, g, b]) => r < 10 && g > 245 && b < 10);
const red = (picture) => countPixels(picture, ([r, g, b]) => r > 245 && g < 10 && b < 10);
const pixelsIn = (page, title, count) => async () => count(await pictureOf(page, title));
const meter = (page, label) => page.getByRole('group', { name: label, exact: true }).first();

function writeModel(project, components, options = {}) {
  const [model, { files }] = sparking(components, options);
  project.write({ 'm.bbmodel': model, ...files, 'spark.png': WHITE });
}

test('draws an effect in one call, counts it against the cap, and reloads when it changes', async ({
  page,
  project,
  openStudio,
}) => {
  const burst = (count, color) => ({
    emitter_rate_instant: { num_particles: count },
    emitter_shape_sphere: { radius: 0.3 },
    ...tinted(color),
  });
  writeModel(project, burst(2, '#00ff00'));
  const gpu = await watchGpu(page);
  await openStudio();
  await page.getByRole('tab', { name: 'Effects' }).click();
  for (const title of ['Java', 'Bedrock']) await expect.poll(pixelsIn(page, title, green)).toBeGreaterThan(500);

  async function oneDrawing() {
    await frames(page, 5);
    const before = await gpu();
    await playhead(page).press('ArrowRight');
    await frames(page, 5);
    const after = await gpu();
    return { draws: after.draws - before.draws, resources: after.resources };
  }
  const few = await oneDrawing();
  expect(few.draws).toBeGreaterThan(0);

  project.write({ 'spark.json': effectOf({ ...burst(300, '#ff0000'), particle_kill_plane: [0, 1, 0, 9] }) });
  for (const title of ['Java', 'Bedrock']) await expect.poll(pixelsIn(page, title, red)).toBeGreaterThan(500);
  await expect(meter(page, 'Java')).toContainText('100 / 100');
  await expect(meter(page, 'Bedrock')).toContainText('300');
  await expect(meter(page, 'Packets a second')).toContainText('200');
  await expect(page.getByRole('definition').filter({ hasText: 'particle_kill_plane' })).toBeVisible();
  expect(await oneDrawing()).toEqual(few);
});

test('darkens a lit effect at night, and fades one only on Bedrock', async ({ page, project, openStudio }) => {
  const beside = (x) => ({
    emitter_shape_point: { offset: [x, 0.3, -0.3] },
    particle_appearance_billboard: { size: [0.08, 0.08] },
  });
  writeModel(
    project,
    { ...beside(0.15), ...tinted('#00ff00'), particle_appearance_lighting: {} },
    {
      animations: [emitting('idle', [particleKeyOf(0, {}, { effect: 'mist' })])],
      files: { 'mist.json': effectOf({ ...beside(-0.15), ...tinted('#40ff0000') }, { material: 'particles_blend' }) },
    },
  );
  await openStudio();
  await expect.poll(pixelsIn(page, 'Bedrock', green)).toBeGreaterThan(100);
  expect(red(await pictureOf(page, 'Bedrock'))).toBe(0);

  await playhead(page).press('n');
  await expect.poll(pixelsIn(page, 'Java', green)).toBe(0);
  expect(red(await pictureOf(page, 'Java'))).toBeGreaterThan(100);
});

test('draws a particle that faces away only on Java', async ({ page, project, openStudio }) => {
  const facing = (z, colour) => ({
    emitter_shape_point: { offset: [0.15 * z, 0.3, -0.3], direction: [0, 0, z] },
    particle_appearance_billboard: { size: [0.08, 0.08], facing_camera_mode: 'direction_z' },
    ...tinted(colour),
  });
  writeModel(project, facing(-1, '#00ff00'), {
    animations: [emitting('idle', [particleKeyOf(0, {}, { effect: 'away' })])],
    files: { 'away.json': effectOf(facing(1, '#ff0000')) },
  });
  await openStudio();
  await expect.poll(pixelsIn(page, 'Java', red)).toBeGreaterThan(100);
  for (const title of ['Java', 'Bedrock']) await expect.poll(pixelsIn(page, title, green)).toBeGreaterThan(100);
  expect(red(await pictureOf(page, 'Bedrock'))).toBe(0);
});

test('shows the first-person gap of a held item', async ({ page, project, openStudio }) => {
  const hilt = { from: [0, 0, 0], to: [1, 1, 1], faces: { up: { texture: '#0' } } };
  const files = { 'm.yml': 'material: STICK', 'm.json': { textures: { 0: 'skin' }, elements: [hilt] } };
  writeModel(project, { ...tinted('#00ff00'), particle_appearance_billboard: { size: [0.15, 0.15] } }, { files });
  await openStudio();
  await page.getByRole('button', { name: 'In hand' }).click();
  const inBoth = () => Promise.all(['Java', 'Bedrock'].map((title) => pixelsIn(page, title, green)()));
  await expect.poll(async () => Math.min(...(await inBoth()))).toBeGreaterThan(100);
  const [java, bedrock] = await inBoth();
  expect(java / bedrock).toBeCloseTo(1, 1);
  await expect(pane(page, 'Bedrock')).toContainText('stand-in item');

  await chooseFromMenu(page, 'Hand, stance and camera', 'First person');
  await expect.poll(pixelsIn(page, 'Java', green)).toBe(0);
  expect(green(await pictureOf(page, 'Bedrock'))).toBeGreaterThan(100);

  project.write({ 'm.json': { elements: [] } });
  await expect(pane(page, 'Java')).toContainText('no item to draw');
});

test('plays an effect on its own, the same after scrubbing, and keeps it while its file is broken', async ({
  page,
  project,
  openStudio,
}) => {
  const components = { ...stream(), emitter_shape_sphere: {}, ...tinted('#00ff00') };
  project.write({ 'particles/spark.json': effectOf(components), 'particles/spark.png': WHITE });
  await openStudio();
  await page.locator('[data-path="particles/spark.json"]').click();
  await page.getByRole('tab', { name: 'Effects' }).click();
  await expect(meter(page, 'Bedrock'), 'standing still, it opens with particles in the air').toContainText('11');
  await playhead(page).fill('20');
  await expect(meter(page, 'Bedrock')).toContainText('21');
  const first = await pictureOf(page, 'Bedrock');
  await playhead(page).fill('90');
  await expect(meter(page, 'Bedrock')).toContainText('91');
  await playhead(page).fill('20');
  await expect.poll(async () => differingPixels(first, await pictureOf(page, 'Bedrock'))).toBe(0);

  project.write({ 'particles/spark.json': '{\n  "particle_effect": [}}' });
  await expect(page.getByRole('region', { name: 'Effect', exact: true }).getByRole('alert')).toContainText('line 2');
  expect(green(await pictureOf(page, 'Java'))).toBeGreaterThan(100);
});

test('follows an edit to an effect before it is saved', async ({ page, project, openStudio }) => {
  const saved = JSON.stringify(effectOf(tinted('#00ff00')));
  project.write({ 'particles/spark.json': saved, 'particles/spark.png': WHITE });
  await openStudio();
  await page.locator('[data-path="particles/spark.json"]').click();
  await expect.poll(pixelsIn(page, 'Java', green)).toBeGreaterThan(100);

  await page.getByRole('tab', { name: 'Properties' }).click();
  await page
    .locator('input[type=color]')
    .first()
    .evaluate((input) => {
      input.value = '#ff0000';
      input.dispatchEvent(new Event('input', { bubbles: true }));
    });
  await expect.poll(pixelsIn(page, 'Java', red)).toBeGreaterThan(100);
  expect(project.read('particles/spark.json')).toBe(saved);
});
