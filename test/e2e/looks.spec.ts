import { cubeOf, modelOf } from '../support/models';
import { allFaces, paintedTexture } from '../support/painted';
import { countPixels, pictureOf, playhead } from './support/panes';
import { expect, test } from './support/studio';

const PANES = ['Java', 'Bedrock', 'Blockbench'];
const plain = (name, texel, fields) => paintedTexture(() => texel, { name, ...fields });
const block = (name, x, texture, fields) =>
  cubeOf(name, { from: [x, 0, -4], to: [x + 8, 8, 4], faces: allFaces([0, 0, 16, 16], texture), ...fields });

/** How many pixels have just these channels lit, such as `rg` for yellow. */
const lit = (picture, channels, least) =>
  countPixels(picture, (pixel) =>
    [...'rgb'].every((name, at) => (channels.includes(name) ? pixel[at] > least : pixel[at] < 25)),
  );

test('every pane plays a flipbook, blends glass, and lets what glows stay bright at night', async ({
  page,
  project,
  openStudio,
}) => {
  const textures = [
    paintedTexture((_, y) => (y < 16 ? [0, 0, 255, 255] : [0, 255, 255, 255]), { height: 32, uv_height: 16, fps: 20 }),
    plain('red.png', [255, 0, 0, 255]),
    plain('glass.png', [0, 0, 255, 120]),
    plain('lamp.png', [0, 255, 0, 255]),
    plain('ember.png', [255, 255, 0, 3], { render_mode: 'emissive' }),
  ];
  const elements = [
    block('screen', -20, 0),
    block('core', -10, 1),
    block('shell', -10, 2, { inflate: 0.5 }),
    block('lamp', 0, 3, { light_emission: 15 }),
    block('ember', 10, 4),
  ];
  project.write({ 'shelf.bbmodel': modelOf({ elements, textures }) });
  await openStudio();
  await playhead(page).press('1');
  const shows = (title, channels, least) =>
    expect.poll(async () => lit(await pictureOf(page, title), channels, least), `${title} ${channels}`);

  for (const title of PANES) {
    await shows(title, 'rb', 50).toBeGreaterThan(200);
    await shows(title, 'gb', 150).toBe(0);
  }
  await playhead(page).press('ArrowRight');
  for (const title of PANES) await shows(title, 'gb', 150).toBeGreaterThan(200);

  await playhead(page).press('n');
  for (const title of ['Java', 'Bedrock']) {
    await shows(title, 'gb', 150).toBe(0);
    await shows(title, 'g', 120).toBeGreaterThan(200);
    await shows(title, 'rg', 240).toBeGreaterThan(200);
  }
});
