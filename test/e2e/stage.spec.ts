import { PNG } from 'pngjs';
import { cubeOf, facesOf, groupOf, modelOf, textureOf } from '../support/models';
import {
  chooseFromMenu,
  countPixels,
  differingPixels,
  frames,
  modelPictureOf,
  modelPixels,
  pane,
  pictureOf,
  playhead,
  watchGpu,
} from './support/panes';
import { expect, test } from './support/studio';
import { swingingModel } from './support/swinging-model';

const canvas = (page) => page.getByRole('region', { name: 'Stage' }).locator('canvas');
const changeFrom = (page, title, before) =>
  expect.poll(async () => differingPixels(before, await pictureOf(page, title)));

test('both panes move while playing, and draw nothing while paused', async ({ page, project, openStudio }) => {
  project.write({ 'swing.bbmodel': swingingModel() });
  const gpu = await watchGpu(page);
  await openStudio();
  const [java, bedrock] = [await modelPictureOf(page, 'Java'), await modelPictureOf(page, 'Bedrock')];

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await changeFrom(page, 'Java', java).toBeGreaterThan(500);
  await changeFrom(page, 'Bedrock', bedrock).toBeGreaterThan(500);

  await page.getByRole('button', { name: 'Pause' }).click();
  await frames(page, 3);
  const { draws } = await gpu();
  await frames(page, 30);
  expect((await gpu()).draws).toBe(draws);

  await page.keyboard.press('ArrowRight');
  await frames(page, 3);
  // In each pane the backdrop, the ground and the model.
  expect((await gpu()).draws - draws).toBe(6);
});

test('a reload keeps the camera, the selection and the playhead', async ({ page, project, openStudio }) => {
  project.write({ 'swing.bbmodel': swingingModel() });
  await openStudio();
  const framed = await modelPictureOf(page, 'Java');
  for (const key of ['ArrowLeft', 'ArrowUp', '+']) await canvas(page).press(key);
  await changeFrom(page, 'Java', framed).toBeGreaterThan(500);
  await page.getByRole('combobox', { name: 'Animation' }).selectOption('idle');
  await page.getByRole('treeitem', { name: 'arm' }).click();
  for (let step = 0; step < 7; step++) await playhead(page).press('ArrowRight');
  const before = await pictureOf(page, 'Java');

  const edited = swingingModel();
  edited.animations.unshift({ ...edited.animations[1], name: 'added' });
  project.write({ 'swing.bbmodel': edited });
  await expect(page.getByRole('combobox', { name: 'Animation' })).toContainText('added');
  await expect(playhead(page)).toHaveAttribute('aria-valuenow', '7');
  expect(differingPixels(before, await pictureOf(page, 'Java'))).toBe(0);
});

test('changing the model frees what the last one held on the GPU', async ({ page, project, openStudio }) => {
  const textures = [textureOf(), textureOf({ name: 'second.png' })];
  project.write({ 'a.bbmodel': swingingModel(), 'b.bbmodel': modelOf({ textures }) });
  const gpu = await watchGpu(page);
  await openStudio();
  const first = await modelPictureOf(page, 'Java');
  const { resources } = await gpu();

  for (let round = 0; round < 3; round++) {
    await page.locator('[data-path="b.bbmodel"]').click();
    await changeFrom(page, 'Java', first).toBeGreaterThan(500);
    await page.locator('[data-path="a.bbmodel"]').click();
    await changeFrom(page, 'Java', first).toBe(0);
  }
  expect((await gpu()).resources).toEqual(resources);
});

test('a click selects the bone under it, and a click beside the model clears that', async ({
  page,
  project,
  openStudio,
}) => {
  const elements = [
    cubeOf('cap', { from: [-1, 16, -1], to: [1, 18, 1] }),
    cubeOf('box', { from: [-8, 0, -8], to: [8, 16, 8] }),
  ];
  project.write({ 'm.bbmodel': modelOf({ elements, outliner: [groupOf('hat', ['cap']), groupOf('crate', ['box'])] }) });
  await openStudio();
  const plain = await modelPictureOf(page, 'Java');
  const { x, y, width, height } = await pane(page, 'Bedrock').boundingBox();

  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(page.getByRole('treeitem', { name: 'crate' })).toHaveAttribute('aria-selected', 'true');
  await changeFrom(page, 'Java', plain).toBeGreaterThan(200);
  await page.mouse.click(x + width - 10, y + 10);
  await changeFrom(page, 'Java', plain).toBe(0);
});

test('the ghost and the tint show only where an edition parts from Blockbench', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({ 'swing.bbmodel': swingingModel() });
  await openStudio();
  const agreeing = await modelPictureOf(page, 'Java');
  await chooseFromMenu(page, 'Ghost of another view', 'Ghost of Blockbench');
  await chooseFromMenu(page, 'Guides', 'Bones tinted by drift');
  expect(differingPixels(agreeing, await pictureOf(page, 'Java'))).toBeLessThan(modelPixels(agreeing) / 50);

  await page.getByRole('combobox', { name: 'Animation' }).selectOption('nod');
  await playhead(page).press('Shift+ArrowRight');
  const parted = await pictureOf(page, 'Java');
  expect(countPixels(parted, ([red, green]) => red > 80 && green < 40)).toBeGreaterThan(300);
  expect(countPixels(parted, ([red, green, blue]) => green > 75 && blue > red + 40)).toBeGreaterThan(300);
});

/** A texture of one row, each texel of which is red, green, blue and alpha. */
function paletteOf(...texels) {
  const image = Object.assign(new PNG({ width: texels.length, height: 1 }), { data: Buffer.from(texels.flat()) });
  const source = `data:image/png;base64,${PNG.sync.write(image).toString('base64')}`;
  return textureOf({ width: texels.length, height: 1, source });
}

const paintedWith = (texel) =>
  Object.fromEntries(
    Object.keys(facesOf()).map((side) => [side, { uv: [texel + 0.2, 0.2, texel + 0.8, 0.8], texture: 0 }]),
  );

test('the nearer of two panes of glass blends over the farther, from either side', async ({
  page,
  project,
  openStudio,
}) => {
  const glass = (name, z, texel) => cubeOf(name, { from: [-8, 0, z], to: [8, 16, z + 0.1], faces: paintedWith(texel) });
  const textures = [paletteOf([255, 0, 0, 200], [0, 255, 0, 200])];
  project.write({ 'glass.bbmodel': modelOf({ elements: [glass('red', -1, 0), glass('green', 1, 1)], textures }) });
  await openStudio();
  const redder = async () => {
    const picture = await pictureOf(page, 'Java');
    return (
      countPixels(picture, ([red, green]) => red > green + 40) -
      countPixels(picture, ([red, green]) => green > red + 40)
    );
  };
  await expect.poll(redder).toBeGreaterThan(10_000);
  await chooseFromMenu(page, 'Camera', 'Look from the back');
  await expect.poll(redder).toBeLessThan(-10_000);
});

test('a large clear plane does not make the model open smaller', async ({ page, project, openStudio }) => {
  const textures = [paletteOf([0, 0, 200, 255], [0, 0, 0, 0])];
  const body = cubeOf('body', { faces: paintedWith(0) });
  const wing = cubeOf('wing', { from: [-40, 3, -40], to: [40, 3, 40], faces: paintedWith(1) });
  project.write({ 'bird.bbmodel': modelOf({ elements: [body, wing], textures }) });
  await openStudio();
  const picture = await modelPictureOf(page, 'Java');
  expect(modelPixels(picture) / Math.min(picture.width, picture.height) ** 2).toBeGreaterThan(0.2);
});

test('a problem with a cube outlines that cube, and not its whole bone', async ({ page, project, openStudio }) => {
  const model = swingingModel({ outliner: [groupOf('body', ['post', 'beam'])], animations: [] });
  delete model.elements[1].faces.down.texture;
  project.write({ 'swing.bbmodel': model });
  await openStudio();
  const plain = await modelPictureOf(page, 'Java');
  await page.getByRole('listbox', { name: 'Problems' }).getByText('without a texture').first().click();
  await changeFrom(page, 'Java', plain).toBeGreaterThan(200);
  const ofCube = differingPixels(plain, await pictureOf(page, 'Java'));

  await page.getByRole('tree', { name: 'Bones' }).press('Home');
  await changeFrom(page, 'Java', plain).toBeGreaterThan(ofCube * 2);
});

test('the Bedrock pane says when a model has no entity', async ({ page, project, openStudio }) => {
  project.write({ 'bare.bbmodel': modelOf({ textures: [] }) });
  await openStudio();
  await expect(pane(page, 'Bedrock')).toContainText('No Bedrock entity');
  await expect(pane(page, 'Java')).toContainText('Nothing to draw');
});

test('after a lost context the panes say so, and both come back as they were', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({ 'swing.bbmodel': swingingModel() });
  await openStudio();
  const [java, bedrock] = [await modelPictureOf(page, 'Java'), await modelPictureOf(page, 'Bedrock')];
  const context = await canvas(page).evaluateHandle((element) =>
    element.getContext('webgl2').getExtension('WEBGL_lose_context'),
  );

  await context.evaluate((extension) => extension.loseContext());
  await expect(pane(page, 'Java')).toContainText('graphics driver was reset');
  await context.evaluate((extension) => extension.restoreContext());
  await expect(pane(page, 'Java')).not.toContainText('graphics driver');
  await changeFrom(page, 'Java', java).toBe(0);
  await changeFrom(page, 'Bedrock', bedrock).toBe(0);
});
