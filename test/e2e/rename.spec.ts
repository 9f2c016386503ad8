import { existsSync } from 'node:fs';
import { expect, test } from './support/studio';
import { treeRow } from './support/window';

test.beforeEach(async ({ project, openStudio }) => {
  project.copySample();
  await openStudio();
});

test('a rename shows its changes first, and leaves no new problem', async ({ page, project }) => {
  const problems = page.getByRole('tab', { name: /^Problems/ });
  await expect(page.getByText('Watching 7 models')).toBeVisible();
  const before = await problems.textContent();

  await treeRow(page, 'wands/star_wand.bbmodel').click();
  await page.keyboard.press('F2');
  await page.getByLabel('New path').fill('items/moon_staff.bbmodel');
  await expect(page.getByRole('list', { name: 'Moved' }).getByRole('listitem')).toHaveCount(5);
  await expect(page.getByRole('list', { name: 'Edited' })).toHaveText('encounters/old_grove.encounter');
  await expect(page.getByRole('dialog')).toContainText('id changes from "star_wand" to "moon_staff"');
  expect(existsSync(project.path('items'))).toBe(false);

  await page.keyboard.press('Enter');
  await expect(treeRow(page, 'items/moon_staff.bbmodel')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByText('Watching 7 models')).toBeVisible();
  await expect(problems).toHaveText(before);
  expect(project.read('encounters/old_grove.encounter')).toContain('"items/moon_staff"');

  await page.getByRole('tab', { name: 'References' }).click();
  await expect(page.getByRole('list', { name: 'Used by' })).toContainText('old_grove.encounter');
  await page.getByRole('list', { name: 'Uses' }).getByText('stardust.particle.json').click();
  await expect(page.getByRole('heading', { name: 'items/particles/stardust.particle.json' })).toBeVisible();
});

test('a rename that cannot be done says why', async ({ page }) => {
  await treeRow(page, 'mobs/ember_fox.bbmodel').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Rename or move…' }).click();
  // The name is selected, so typing keeps the folder and the extension.
  await expect(page.getByLabel('New path')).toBeFocused();
  await page.keyboard.type('shroomling');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('mobs/shroomling.bbmodel exists already');
  await expect(page.getByRole('button', { name: 'Rename', exact: true })).toBeDisabled();
});
