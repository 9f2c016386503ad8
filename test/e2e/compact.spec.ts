import { modelOf } from '../support/models';
import { modelPictureOf, modelPixels, pictureOf } from './support/panes';
import { expect, test } from './support/studio';

const sail = {
  type: 'mesh',
  name: 'sail',
  uuid: 'sail',
  vertices: { a: [-8, 0, 0], b: [8, 0, 0], c: [0, 16, 3] },
  faces: { f: { vertices: ['a', 'b', 'c'], uv: { a: [0, 0], b: [12, 0], c: [3, 12] }, texture: 0 } },
};

test('Compact draws a mesh on both editions, or says why it cannot', async ({ page, project, openStudio }) => {
  project.write({
    'm.bbmodel': modelOf({ elements: [sail] }),
    'project.diptych': 'compact = true minecraft = "1.21.4"',
  });
  await openStudio();
  await page.getByRole('button', { name: 'Blockbench', exact: true }).click();
  await modelPictureOf(page, 'Blockbench');
  await expect(page.getByText(/Compacting needs cubes at any rotation/).first()).toBeVisible();

  project.write({ 'project.diptych': '' });
  await expect(page.getByRole('switch', { name: 'Bake', exact: true })).not.toBeChecked();
  await expect.poll(async () => modelPixels(await pictureOf(page, 'Java'))).toBe(0);
  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.type('Compact');
  await page.keyboard.press('Enter');
  for (const edition of ['Java', 'Bedrock']) await modelPictureOf(page, `${edition} baked`);

  await page.getByRole('switch', { name: 'Compact', exact: true }).click();
  await expect(page.getByRole('switch', { name: 'Bake', exact: true })).not.toBeChecked();
});
