import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { modelOf } from '../support/models';
import { expect, test } from './support/studio';
import { statusBar, watching } from './support/window';

const ZIP = 'FreeMinecraftModels.zip';
const details = (page) => page.getByRole('region', { name: 'Export details' });
const jobs = (page) => page.getByRole('listbox', { name: 'Exports' }).getByRole('option');
const dialog = (page) => page.getByRole('dialog', { name: 'Export pack' });
const reportIn = (folder) => JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));

test.beforeEach(async ({ page, project, openStudio }) => {
  project.write({
    'fox.bbmodel': modelOf(),
    'fox.yml': 'isEnabled: true',
    'project.diptych': 'profiles = { legacy = { minecraft = "1.21.4" } newest = { minecraft = "26.1" } }',
  });
  await openStudio();
  await watching(page, 1);
});

test('exports by keyboard, shows the hash of the zip, and repeats on change', async ({ page, project }) => {
  await page.keyboard.press('ControlOrMeta+E');
  await page.keyboard.press('Enter');
  await expect(jobs(page)).toHaveText([/Done/]);
  const sha1 = createHash('sha1')
    .update(readFileSync(join(project.out, ZIP)))
    .digest('hex');
  await expect(details(page)).toContainText(`resource-pack-sha1=${sha1}`);
  await expect(details(page)).toContainText('FreeMinecraftModels.mcpack');

  project.write({ 'owl.bbmodel': modelOf() });
  await watching(page, 2);
  await page.getByRole('switch', { name: 'On every change' }).click();
  await expect(details(page)).toContainText('Added owl.');
  await expect(statusBar(page)).toContainText('Exporting on change');
  project.write({ 'wolf.bbmodel': modelOf() });
  await expect(details(page)).toContainText('Added wolf.');
  expect(reportIn(project.out).models.map(({ id }) => id)).toEqual(['fox', 'owl', 'wolf']);
});

test('exports each profile, and one failure stops no other', async ({ page, project }) => {
  mkdirSync(join(project.out, 'legacy'), { recursive: true });
  writeFileSync(join(project.out, 'legacy', ZIP), 'mine');
  await page.getByRole('button', { name: 'Export pack' }).click();
  await dialog(page).getByRole('button', { name: 'legacy' }).click();
  await dialog(page).getByRole('button', { name: 'newest' }).click();
  await dialog(page).getByRole('button', { name: 'Export 2 packs' }).click();

  await expect(jobs(page)).toHaveText([/newest\s+Done/, /legacy\s+Failed/]);
  expect(reportIn(join(project.out, 'newest')).minecraft).toBe('26.1');
  await expect(statusBar(page)).toContainText('1 export failed');
  await expect(details(page)).toContainText('The export failed');
  await expect(details(page)).toContainText(ZIP);
  expect(readFileSync(join(project.out, 'legacy', ZIP), 'utf8')).toBe('mine');

  await page.reload();
  await page.getByRole('button', { name: 'Export pack' }).click();
  await expect(dialog(page).getByRole('button', { pressed: true })).toHaveText(['legacy', 'newest']);
});

test('asks before it leaves a model out', async ({ page, project }) => {
  project.write({ 'cut.bbmodel': '{' });
  await watching(page, 2);
  await page.keyboard.press('ControlOrMeta+E');
  await expect(dialog(page)).toContainText('1 error');
  await page.keyboard.press('Enter');
  await expect(details(page)).toContainText('cut.bbmodel cannot be read');
  await page.getByRole('button', { name: 'Cancel export' }).click();
  await expect(jobs(page)).toHaveText([/Cancelled/]);
  expect(existsSync(join(project.out, ZIP))).toBe(false);

  await page.getByRole('button', { name: 'Export again' }).click();
  await page.getByRole('button', { name: 'Export anyway' }).click();
  await expect(details(page)).toContainText('1 model for Java');

  await page.keyboard.press('ControlOrMeta+E');
  await dialog(page).getByRole('button', { name: 'legacy' }).click();
  await dialog(page).getByRole('button', { name: 'newest' }).click();
  await dialog(page).getByRole('button', { name: 'Export 2 packs' }).click();
  await expect(jobs(page)).toHaveText([/Paused/, /Paused/, /Done/]);
  await page.getByRole('button', { name: 'Export anyway' }).click();
  await expect(jobs(page)).toHaveText([/Done/, /Done/, /Done/]);
});

test('exports with options of its own, and explains the baked models folder', async ({ page, project }) => {
  const settings = project.read('project.diptych');
  await page.keyboard.press('ControlOrMeta+E');
  await dialog(page).getByRole('combobox').selectOption('1.21.6');
  await dialog(page).getByRole('switch', { name: /bake/i }).click();
  await expect(dialog(page)).toContainText('go together');
  await dialog(page).getByRole('button', { name: 'Export', exact: true }).click();

  await expect(details(page)).toContainText('for Java 1.21.6+');
  await expect(details(page)).toContainText('equal ids overwrite each other');
  await expect(details(page)).toContainText('It comes with fox.yml.');
  expect(existsSync(join(project.out, 'models/fox.fmmodel'))).toBe(true);
  expect(project.read('project.diptych')).toBe(settings);

  await page.keyboard.press('ControlOrMeta+E');
  await expect(dialog(page).getByRole('option', { selected: true })).toHaveText('1.21.11');
  await dialog(page).getByRole('button', { name: 'Export', exact: true }).dblclick();
  await expect(details(page)).toContainText('for Java 1.21.11+');
  await expect(jobs(page)).toHaveText([/Done/]);
});

test('says what the chosen profiles do, and keeps the choice while the guide is read', async ({ page, project }) => {
  project.write({ 'project.diptych': 'profiles = { old = { minecraft = "1.21.4" } live = { bake = true } }' });
  await page.keyboard.press('ControlOrMeta+E');
  await dialog(page).getByRole('button', { name: 'old' }).click();
  await dialog(page).getByRole('button', { name: 'live' }).click();
  const summaries = ['Java 1.21.4+, not baked', 'Java 1.21.11+, baked'];
  await expect(dialog(page).getByRole('definition')).toHaveText(summaries);
  await expect(dialog(page)).toContainText('cannot share a server');

  await dialog(page).getByRole('button', { name: 'How to serve the pack' }).click();
  await expect(page.getByRole('dialog', { name: 'How to serve the pack' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(dialog(page).getByRole('definition')).toHaveText(summaries);
});

test('leads from the dialog to where profiles are made', async ({ page, project }) => {
  project.write({ 'project.diptych': '' });
  await page.keyboard.press('ControlOrMeta+E');
  await dialog(page).getByRole('button', { name: 'Set up profiles' }).click();
  await expect(page.getByRole('button', { name: 'Add profile' })).toBeInViewport();
  await page.getByRole('button', { name: 'Add profile' }).click();
  await expect(page.getByRole('textbox', { name: 'Name of profile' })).toBeFocused();
  await page.keyboard.type('legacy\n');
  await expect.poll(() => project.read('project.diptych')).toMatch(/\slegacy = /);
});

test('a repeating export asks about a missing pack and a cut file, and follows a renamed profile', async ({
  page,
  project,
}) => {
  const settings = (name) => ({ 'project.diptych': { profiles: { [name]: { merge: ['absent.zip'], bake: true } } } });
  project.write(settings('old'));
  await page.keyboard.press('ControlOrMeta+E');
  await dialog(page).getByRole('button', { name: 'old', exact: true }).click();
  await dialog(page).getByRole('switch', { name: 'Export again on every change' }).click();
  await dialog(page).getByRole('button', { name: 'Export', exact: true }).click();
  await expect(details(page)).toContainText('"absent.zip" cannot be merged');
  await page.getByRole('button', { name: 'Export anyway' }).click();
  await expect(jobs(page)).toHaveText([/old\s+Done/]);

  project.write({ 'fox.yml': 'name: "cut sh' });
  await expect(details(page)).toContainText('fox.yml cannot be read');
  project.write({ 'fox.yml': 'name: "whole"' });
  await expect(jobs(page)).toHaveText([/old\s+Done/]);

  project.write(settings('new'));
  await expect(jobs(page).first()).toHaveText(/new\s+Paused/);
  await page.getByRole('button', { name: 'Export anyway' }).click();
  await expect(jobs(page).first()).toHaveText(/new\s+Done/);
});

test('a mute follows a model that is renamed on disk, and hides no missing model', async ({ page, project }) => {
  project.write({
    'cut.bbmodel': '{',
    'project.diptych': 'mute = [{ code = "file-unreadable" file = "cut.bbmodel" }]',
  });
  await watching(page, 2);
  renameSync(project.path('cut.bbmodel'), project.path('torn.bbmodel'));
  await expect.poll(() => project.read('project.diptych')).toContain('file = "torn.bbmodel"');
  await expect(page.getByText('torn.bbmodel is missing from the pack').first()).toBeVisible();
});
