import { cubeOf, modelOf } from '../support/models';
import { differingPixels, pane, pictureOf } from './support/panes';
import { expect, test } from './support/studio';

const swordOf = (length) =>
  modelOf({
    elements: [cubeOf('blade', { to: [3, length, 1] })],
    display: { thirdperson_righthand: { translation: [0, 2, 0] } },
  });

test('writes the display model from the hand, and again once the model has changed', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({ 'm.bbmodel': swordOf(24), 'm.yml': 'material: STICK' });
  await openStudio();
  await page.getByRole('button', { name: 'In hand' }).click();
  const java = pane(page, 'Java');
  async function fixFromTheHand(caption) {
    await expect(java).toContainText(caption);
    await java.getByRole('button', { name: 'Fix…' }).click();
    await expect(page.getByRole('region', { name: 'Changes to m.json' })).toContainText('from m.bbmodel');
    await page.getByRole('button', { name: 'Change 1 file' }).click();
    await expect(java).not.toContainText(caption);
  }

  await expect(java).toContainText('no item to draw');
  const empty = await pictureOf(page, 'Java');
  await fixFromTheHand('no item to draw');
  await expect.poll(async () => differingPixels(empty, await pictureOf(page, 'Java'))).toBeGreaterThan(500);

  project.write({ 'm.bbmodel': swordOf(12) });
  await fixFromTheHand('item out of date');
  expect(JSON.parse(project.read('m.json')).elements[0].to[1]).toBe(12);
});
