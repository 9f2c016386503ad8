import { animationOf, groupOf, modelOf } from '../support/models';
import { differingPixels, modelPictureOf, pane, pictureOf, playhead } from './support/panes';
import { expect, test } from './support/studio';
import { swingingModel } from './support/swinging-model';

const animation = (page) => page.getByRole('combobox', { name: 'Animation' });
const expectTick = (page, tick) => expect(playhead(page)).toHaveAttribute('aria-valuenow', String(tick));

test.beforeEach(async ({ page, project, openStudio }) => {
  project.write({ 'swing.bbmodel': swingingModel() });
  await openStudio();
  await expect(playhead(page)).toHaveAttribute('aria-valuemax', '19');
});

test('keys step, jump, change the speed and change the animation', async ({ page }) => {
  for (const [key, tick] of [
    ['ArrowRight', 1],
    ['Shift+ArrowRight', 10],
    ['Home', 0],
    ['ArrowLeft', 19],
    ['ArrowRight', 0],
    ['End', 19],
    [']', 0],
    ['End', 39],
  ]) {
    await playhead(page).press(key);
    await expectTick(page, tick);
  }
  for (let press = 0; press < 4; press++) await playhead(page).press(',');
  await expect(page.getByRole('combobox', { name: 'Speed' }).locator(':checked')).toHaveText('0.1×');
});

test('the keys still play after a click on a drop-down', async ({ page }) => {
  await animation(page).click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('End');
  await expectTick(page, 19);
  await expect(animation(page).locator(':checked')).toHaveText('idle');
});

test('dragging scrubs, and without repeat each animation plays once', async ({ page }) => {
  const { x, y, width } = await playhead(page).boundingBox();
  await page.mouse.move(x + 2, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.75, y + 5);
  await page.mouse.up();
  await expectTick(page, 15);

  await page.getByRole('button', { name: 'Repeat' }).click();
  await playhead(page).press('Space');
  await expectTick(page, 20);
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await playhead(page).press(']');
  await expectTick(page, 40);
});

test('a problem leads to its bone, animation and time, where the curves part', async ({ page }) => {
  await page
    .getByRole('listbox', { name: 'Problems' })
    .getByText(/Molang/)
    .first()
    .click();
  await expect(animation(page).locator(':checked')).toHaveText('nod');
  await expectTick(page, 15);
  await expect(page.getByRole('treeitem', { name: 'arm' })).toHaveAttribute('aria-selected', 'true');

  await page.getByRole('button', { name: 'Curves' }).click();
  await expect(page.getByRole('combobox', { name: 'Channel' }).locator(':checked')).toHaveText('Rotation Z');
  const values = page.getByRole('region', { name: 'Timeline' }).getByRole('definition').filter({ hasText: '°' });
  await expect(values).toHaveText(['46.19°', '0°', '0°']);
});

test('baking shows before and after at once, with the drift gone', async ({ page }) => {
  await animation(page).selectOption('nod');
  await playhead(page).press('Shift+ArrowRight');
  await page.getByRole('switch', { name: 'Bake' }).click();

  await expect(pane(page, 'Java before')).toContainText(/[1-9](\.\d)? px/);
  await expect(pane(page, 'Java baked')).toContainText(/\b0(\.[01]\d?)? px/);
  await expectTick(page, 15);
  const before = await modelPictureOf(page, 'Java before');
  expect(differingPixels(before, await pictureOf(page, 'Java baked'))).toBeGreaterThan(200);
});

test('the drift lane says when a model is too large to measure', async ({ page, project }) => {
  const outliner = Array.from({ length: 300 }, (_, bone) => groupOf(`bone${bone}`, bone === 0 ? ['box'] : []));
  project.write({ 'swing.bbmodel': modelOf({ outliner, animations: [animationOf('idle', { length: 3600 })] }) });
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText('Not measured');
});
