import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { animationOf, modelOf } from '../support/models';
import { expect, test } from './support/studio';
import { treeRow, watching } from './support/window';

test('exports a package, narrows it in the settings, and tells what the next version takes away', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({
    'mobs/fox.bbmodel': modelOf({ animations: [animationOf('wave')] }),
    'drafts/owl.bbmodel': modelOf(),
    'drafts/cut.bbmodel': '{',
    'LICENSE.txt': 'For one server.',
    'project.diptych': 'packId = "woods" version = "1"',
  });
  await openStudio();
  await watching(page, 3);
  const dialog = page.getByRole('dialog', { name: 'Export a package' });
  const details = page.getByRole('region', { name: 'Export details' });
  const exportNow = () => dialog.getByRole('button', { name: 'Export', exact: true }).click();
  const pathsIn = (name) => Object.keys(unzipSync(readFileSync(join(project.out, name))));

  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.type('Export a package\n');
  await expect(dialog.getByRole('definition')).toHaveText([/3 of 3/, /None/, /1/, /woods/]);
  await exportNow();
  await expect(details).toContainText('The package would lack 1 model');
  await page.getByRole('button', { name: 'Export anyway' }).click();
  await expect(details).toContainText(/2 models in [\d.]+ kB, version 1/);
  await expect(details).toContainText('The package has 1 error');
  expect(pathsIn('woods-1.zip')).toContain('models/woods/drafts/owl.fmmodel');

  await page.getByRole('button', { name: 'Export again' }).click();
  await expect(dialog).toContainText('This replaces the woods-1.zip');
  await dialog.getByRole('button', { name: 'Change the version' }).click();
  await expect(page.getByRole('textbox', { name: 'Package version' })).toBeFocused();
  await page.keyboard.type('2\n');
  await page.getByRole('button', { name: 'Choose for Models to include' }).click();
  await page.getByRole('option', { name: 'mobs', exact: true }).click();
  await page.getByRole('button', { name: 'Choose for Package extras' }).click();
  await page.keyboard.type('licen\n');
  await expect(treeRow(page, 'drafts/owl.bbmodel').getByRole('img', { name: 'Not included' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Not included' })).toHaveCount(2);
  project.write({ 'mobs/fox.bbmodel': modelOf() });

  await page.keyboard.press('ControlOrMeta+E');
  await expect(dialog.getByRole('definition')).toHaveText([/1 of 3\s+fox/, /LICENSE.txt/, /2/, /woods/]);
  await expect(dialog.getByRole('option', { selected: true })).toContainText('woods-1.zip');
  await dialog.getByRole('textbox', { name: 'File name' }).fill('../woods.zip');
  await expect(dialog.getByRole('alert')).toContainText('without folders');
  await dialog.getByRole('textbox', { name: 'File name' }).fill('Woods 2.zip');
  await exportNow();
  const gone = details.getByRole('list', { name: 'Gone since woods-1.zip' });
  await expect(gone.getByRole('listitem')).toHaveText([/"owl" has gone/, /no longer has the animation "wave"/]);
  await expect(details.getByRole('region', { name: 'Buyers first delete' })).toContainText('drafts/owl.fmmodel');
  expect(readdirSync(project.out).sort()).toEqual(['Woods 2.zip', 'woods-1.zip']);
  expect(pathsIn('Woods 2.zip')).toEqual(['LICENSE.txt', 'diptych.json', 'models/woods/mobs/fox.fmmodel', 'pack.meta']);
  await gone.getByRole('button', { name: 'mobs/fox.bbmodel' }).click();
  await expect(treeRow(page, 'mobs/fox.bbmodel')).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('ControlOrMeta+Shift+O');
  await expect(page.getByRole('region', { name: 'Project overview' })).toContainText(/1 model · .* · 2 not included/);
});
