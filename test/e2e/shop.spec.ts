import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { effectOf, emitting, particleKeyOf, sized } from '../support/effects';
import { animationOf, keyOf, modelOf } from '../support/models';
import { chooseFromMenu, differingPixels, modelPixels, watchGpu } from './support/panes';
import { decodeGif, decodeVideo, downloadShot, fillShop, shopDialog } from './support/shop';
import { expect, test } from './support/studio';
import { swingingModel } from './support/swinging-model';

test.use({ viewport: { width: 1024, height: 700 } });

const openShop = (page) => chooseFromMenu(page, 'Save a picture or a clip', 'Pictures for the shop…');

function pixelsOf({ data, width }) {
  return Array.from({ length: data.length / 4 }, (_, at) => {
    const [red, green, blue, alpha] = data.subarray(at * 4, at * 4 + 4);
    return { x: at % width, y: Math.floor(at / width), red, green, blue, alpha };
  });
}

const borderOf = (picture) =>
  pixelsOf(picture).filter(({ x, y }) => x === 0 || y === 0 || x === picture.width - 1 || y === picture.height - 1);
const coloursOf = (pixels) => [
  ...new Set(pixels.map(({ red, green, blue, alpha }) => [red, green, blue, alpha].join())),
];

/** Red light in the middle of a black square. */
function glowPng() {
  const image = new PNG({ width: 4, height: 4 });
  for (let at = 0; at < 16; at++) image.data.set([[5, 6, 9, 10].includes(at) ? 120 : 0, 0, 0, 255], at * 4);
  return PNG.sync.write(image);
}

test('a still has the size asked, and a clear ground with no dark fringe', async ({ page, project, openStudio }) => {
  const glow = { ...sized(0.25, 0.25), emitter_shape_point: { offset: [0, 1.3, 0] } };
  project.write({
    'swing.bbmodel': swingingModel({ animations: [emitting('idle', [particleKeyOf(0)], { loop: 'once' })] }),
    'spark.json': effectOf(glow, { material: 'particles_add' }),
    'spark.png': glowPng(),
  });
  await openStudio();
  await page.getByRole('treeitem', { name: 'swing' }).click();
  await openShop(page);
  await fillShop(page, { Width: 5000 });
  await expect(shopDialog(page).getByRole('alert')).toHaveText('For PNG, give whole sides from 64 to 4096 pixels.');
  await expect(shopDialog(page).getByRole('button', { name: 'Save' })).toBeDisabled();

  const still = await downloadShot(page, { View: 'Bedrock', Width: 151, Height: 203, Moment: 0.1 });
  expect(still.name).toBe('swing.png');
  const clear = PNG.sync.read(still.bytes);
  expect([clear.width, clear.height]).toEqual([151, 203]);
  expect(coloursOf(borderOf(clear))).toEqual(['0,0,0,0']);
  const shown = pixelsOf(clear).filter(({ alpha }) => alpha > 0);
  const edges = shown.filter(({ alpha, blue }) => alpha < 255 && blue > 0);
  const darkest = Math.min(...shown.filter(({ alpha }) => alpha === 255).map(({ blue }) => blue));
  expect(darkest, 'all that is solid is the model').toBeGreaterThan(50);
  expect(edges.length, 'edges are smooth').toBeGreaterThan(50);
  expect(Math.min(...edges.map(({ blue }) => blue))).toBeGreaterThanOrEqual(darkest - 4);
  const light = shown.filter(({ blue }) => blue === 0);
  expect(light.length).toBeGreaterThan(100);
  expect(
    light.filter(({ red }) => red !== 255),
    'added light is bright, and its black is clear',
  ).toEqual([]);

  const green = PNG.sync.read((await downloadShot(page, { Ground: 'A colour', Colour: '#00c000' })).bytes);
  expect(coloursOf(borderOf(green))).toEqual(['0,192,0,255']);
  expect(coloursOf(pixelsOf(green))).toContain('120,192,0,255');

  await page.reload();
  await openShop(page);
  await expect(shopDialog(page).getByLabel('Height')).toHaveValue('203');
  await expect(shopDialog(page).getByLabel('Colour')).toHaveValue('#00c000');
});

test('turntables and animations loop, and keep the model in the picture', async ({ page, project, openStudio }) => {
  const leap = [
    keyOf('position', 0, [0, 0, 0]),
    keyOf('position', 0.05, [40, 30, 0]),
    keyOf('position', 0.1, [0, 0, 0]),
  ];
  const [idle] = swingingModel().animations;
  project.write({
    'swing.bbmodel': swingingModel({
      animations: [idle, animationOf('leap', { loop: 'once', tracks: { body: leap } })],
    }),
  });
  await openStudio();
  await openShop(page);
  const gifOf = async (fields) => {
    const { name, bytes } = await downloadShot(page, fields);
    const gif = await decodeGif(page, bytes);
    expect(gif.repeats).toBe(true);
    for (const frame of gif.frames) {
      expect(frame).toMatchObject({ width: 96, height: 64, duration: 50_000 });
      expect(modelPixels(frame)).toBeGreaterThan(20);
      expect(coloursOf(borderOf(frame))).toEqual([fields.Colour ? '32,64,96,255' : '0,0,0,0']);
    }
    return { name, frames: gif.frames };
  };

  const turn = await gifOf({ Picture: 'Turntable', Playing: 'Rest pose', Width: 96, Height: 64 });
  expect([turn.name, turn.frames.length]).toEqual(['swing-turntable.gif', 120]);
  const stepTo = (frame) => differingPixels(turn.frames[0], turn.frames.at(frame));
  expect(stepTo(-1), 'the last frame is one step before the first').toBeGreaterThan(0);
  expect(stepTo(-1)).toBeLessThan(stepTo(5));
  expect(stepTo(60)).toBeGreaterThan(stepTo(5));

  const leaping = await gifOf({ Picture: 'Animation', Playing: 'leap' });
  expect([leaping.name, leaping.frames.length]).toEqual(['swing-leap.gif', 21]);

  const loop = await gifOf({ Playing: 'idle', Ground: 'A colour', Colour: '#204060' });
  expect(loop.frames).toHaveLength(20);
  const footOf = ({ data }) => data.subarray(96 * 4 * 48).toString('hex');
  expect(new Set(loop.frames.map(footOf)).size, 'what stands still keeps its colours').toBe(1);

  await fillShop(page, { Ground: 'Clear', Format: 'MP4' });
  await expect(shopDialog(page)).toContainText('An MP4 cannot be clear');
  const clip = await downloadShot(page, {});
  expect(clip.name).toBe('swing-idle.mp4');
  const frame = await decodeVideo(await page.context().newPage(), clip.bytes, 0.5);
  expect(frame).toMatchObject({ width: 96, height: 64, duration: expect.closeTo(2, 2) });
  expect(modelPixels(frame)).toBeGreaterThan(100);
  for (const [channel, value] of [32, 64, 96].entries()) expect(Math.abs(frame.data[channel] - value)).toBeLessThan(5);
});

test('makes all of a package in one go, past a bad model, and can be cancelled', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({
    'project.diptych': 'include = ["mobs"]\nprofiles = { demo = { include = ["mobs/a"] } }',
    'mobs/a/fox.bbmodel': swingingModel(),
    'mobs/b/Fox.bbmodel': modelOf(),
    'mobs/broken.bbmodel': '{',
    'mobs/empty.bbmodel': modelOf({ elements: [] }),
    'mobs/owl.bbmodel': modelOf(),
    'drafts/cat.bbmodel': modelOf(),
  });
  const gpu = await watchGpu(page);
  await openStudio();
  await page.getByRole('treeitem', { name: 'cat' }).click();
  await openShop(page);
  const dialog = shopDialog(page);
  await fillShop(page, { Models: 'All in the package', Width: 64, Height: 64 });
  const saveAll = dialog.getByRole('button', { name: 'Save 5 pictures' });
  await saveAll.click();

  const folder = join(project.out, 'models-under-test-pictures');
  await expect(dialog.getByRole('status')).toHaveText(`Saved 3 of 5 pictures in ${folder}.`);
  await expect(dialog.getByRole('alert')).toHaveText([
    /mobs\/broken.bbmodel: The model cannot be read/,
    /mobs\/empty.bbmodel: The model has no exported cube with a texture/,
  ]);
  expect(readdirSync(folder)).toEqual(['fox.png', 'fox_2.png', 'owl.png']);
  for (const file of readdirSync(folder))
    expect(modelPixels(PNG.sync.read(readFileSync(join(folder, file))))).toBeGreaterThan(200);

  // Each context comes with some buffers and textures of its own, so the count may grow by run but not by model.
  const growthOf = async (button, saved) => {
    const before = (await gpu()).resources;
    await button.click();
    await expect(dialog.getByRole('status')).toContainText(saved);
    return Object.entries((await gpu()).resources).map(([kind, count]) => [kind, count - before[kind]]);
  };
  const forThree = await growthOf(saveAll, 'pictures_2');
  await fillShop(page, { Models: 'All in profile demo' });
  const saveOne = dialog.getByRole('button', { name: 'Save 1 picture' });
  await growthOf(saveOne, 'pictures_3');
  expect(await growthOf(saveOne, 'pictures_4')).toEqual(forThree);

  await fillShop(page, { Picture: 'Turntable', Size: '1080 × 1080' });
  await saveOne.click();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(dialog.getByRole('status')).toHaveText('Saved 0 of 1 picture.');
  expect(readdirSync(project.out)).toHaveLength(4);
});
