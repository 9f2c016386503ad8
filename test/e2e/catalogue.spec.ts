import AxeBuilder from '@axe-core/playwright';
import { SHOP_TYPE, modelWith } from '../support/catalogue';
import { expect, test } from './support/studio';
import { problemRows, treeRow, watching } from './support/window';

test('a catalogue is made from nothing, and kept true to its models', async ({ page, project, openStudio }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  async function choose(row, item) {
    await treeRow(page, row).click({ button: 'right' });
    await page.getByRole('menuitem', { name: item }).click();
  }
  project.write({ 'shop.type': SHOP_TYPE, 'mobs/fox.bbmodel': modelWith('idle', 'wave') });
  await openStudio();
  await watching(page, 1);

  await choose('mobs', 'New effect…');
  await page.getByText('Flame', { exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText(
    'mobs/particles/flame.particle.json and mobs/particles/flame.png',
  );
  expect((await new AxeBuilder({ page }).include('.dialog').analyze()).violations).toEqual([]);
  await button('Create').click();
  await expect(treeRow(page, 'mobs/particles/flame.particle.json')).toHaveAttribute('aria-selected', 'true');

  await choose('mobs/particles/flame.particle.json', 'Duplicate…');
  await name.fill('FLAME');
  await expect(page.getByRole('dialog')).toContainText('exists already');
  await name.fill('blue');
  await page.keyboard.press('Enter');
  await expect(treeRow(page, 'mobs/particles/blue.particle.json')).toHaveAttribute('aria-selected', 'true');

  await choose('shop.type', 'New data file…');
  await name.fill('market');
  await page.keyboard.press('Enter');
  await button('Add entry').click();
  await name.fill('Red fox');
  await page.keyboard.press('Enter');
  await expect(button('Red fox')).toBeVisible();
  await button('Model: none').click();
  await page.getByRole('option', { name: 'mobs/fox.bbmodel' }).click();
  await button('Effect: none').click();
  await page.getByRole('option', { name: 'blue.particle.json' }).click();
  const pose = page.getByRole('combobox', { name: 'Pose' });
  await expect(pose.getByRole('option')).toHaveText(['None', 'idle', 'wave']);
  await pose.selectOption({ label: 'wave' });
  await expect.poll(() => project.read('market.shop')).toContain('pose = "wave"');
  expect(project.read('market.shop')).toContain('"mobs/particles/blue"');

  project.write({ 'mobs/fox.bbmodel': modelWith('idle', 'waves') });
  await expect(page.getByRole('group', { name: 'Item 1' }).first()).toContainText('Did you mean "waves"?');
  await expect(problemRows(page).filter({ hasText: 'has no such animation' })).toBeVisible();
});
