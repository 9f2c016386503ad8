import { readFileSync, renameSync, rmSync } from 'node:fs';
import { modelOf, pngOf } from '../support/models';
import { expect, test } from './support/studio';
import { fileTree, modelWithMolang, problemRows, treeRow, watching } from './support/window';

test('follows a model as it is added, changed, half written, renamed and deleted', async ({
  page,
  project,
  openStudio,
}) => {
  await openStudio();
  await expect(page.getByText('No models here yet')).toBeVisible();

  project.write({ 'mobs/fox.bbmodel': modelWithMolang() });
  const fox = treeRow(page, 'mobs/fox.bbmodel');
  await expect(fox).toHaveAttribute('aria-selected', 'true');
  await expect(fox.getByRole('img', { name: '1 warning' })).toBeVisible();
  await expect(page.getByRole('slider').first()).toBeVisible();

  project.write({ 'mobs/fox.bbmodel': '{"meta": {' });
  await expect(page.getByText('This is its last good version')).toBeVisible();
  await expect(fox.getByRole('img', { name: '1 error' })).toBeVisible();

  project.write({ 'mobs/fox.bbmodel': modelOf() });
  await expect(page.getByText('No problems')).toBeVisible();
  await expect(page.getByText('This is its last good version')).toBeHidden();

  renameSync(project.path('mobs/fox.bbmodel'), project.path('wolf.bbmodel'));
  await expect(treeRow(page, 'wolf.bbmodel')).toHaveAttribute('aria-selected', 'true');
  await expect(treeRow(page, 'mobs')).toBeHidden();

  rmSync(project.path('wolf.bbmodel'));
  await expect(page.getByText('No models here yet')).toBeVisible();
});

test('says why a model that was never readable has no picture', async ({ page, project, openStudio }) => {
  project.write({ '<b>cut.bbmodel': '{\n  "meta": {', 'good.bbmodel': modelOf() });
  await openStudio();
  await treeRow(page, '<b>cut.bbmodel').click();
  await expect(page.getByText('<b>cut cannot be read')).toBeVisible();
  await expect(problemRows(page)).toHaveAttribute('data-code', 'file-unreadable');
  await treeRow(page, 'good.bbmodel').click();
  await expect(page.getByText('<b>cut cannot be read')).toBeHidden();
});

test('waits for a folder that is gone', async ({ page, project, openStudio }) => {
  project.write({ 'a.bbmodel': modelOf(), 'b.bbmodel': modelOf() });
  await openStudio();
  await treeRow(page, 'b.bbmodel').click();

  renameSync(project.root, `${project.root}-away`);
  await expect(page.getByRole('alert')).toContainText('folder is gone');
  renameSync(`${project.root}-away`, project.root);
  await expect(treeRow(page, 'b.bbmodel')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('searches, folds and walks the tree by keyboard', async ({ page, project, openStudio }) => {
  project.write({ 'mobs/fox.bbmodel': modelOf(), 'mobs/fox.yml': '', 'props/chair.bbmodel': modelOf() });
  await openStudio();
  await watching(page, 2);
  await page.getByLabel('Search files').fill('CHAIR props');
  await expect(fileTree(page).getByRole('treeitem')).toHaveText(['props', 'chair']);
  await page.keyboard.press('Enter');
  await expect(treeRow(page, 'props/chair.bbmodel')).toHaveAttribute('aria-selected', 'true');

  await page.getByLabel('Search files').press('Escape');
  await page.getByRole('button', { name: 'Show only models' }).click();
  await fileTree(page).press('Home');
  await page.keyboard.press('ArrowLeft');
  await expect(fileTree(page).getByRole('treeitem')).toHaveText(['mobs', 'props', 'chair']);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await expect(fileTree(page).getByRole('treeitem', { selected: true })).toHaveText('fox');
  await expect(fileTree(page).getByRole('treeitem')).toHaveCount(4);

  await treeRow(page, 'props').click();
  await page.reload();
  await expect(fileTree(page).getByRole('treeitem')).toHaveText(['mobs', 'fox', 'props']);
});

test('copies the command that spawns a model', async ({ page, context, project, openStudio }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  project.write({ 'Oak Chair.bbmodel': modelOf() });
  await openStudio();
  const row = treeRow(page, 'Oak Chair.bbmodel');
  await row.click();
  await page.keyboard.press('ContextMenu');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  const rowTop = (await row.boundingBox()).y;
  await expect.poll(async () => Math.abs((await page.getByRole('menu').boundingBox()).y - rowTop)).toBeLessThan(40);
  await page.getByRole('menuitem', { name: 'Copy spawn command' }).click();
  await expect(page.getByText('Copied the spawn command')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('/fmm spawn static oak_chair');
  await expect(fileTree(page)).toBeFocused();
});

test('shows a texture, and follows it', async ({ page, project, openStudio }) => {
  project.write({ 'spark.png': pngOf(8, 4) });
  await openStudio();
  await treeRow(page, 'spark.png').click();
  await expect(page.getByRole('figure')).toContainText('8 × 4');
  project.write({ 'spark.png': pngOf(32) });
  await expect(page.getByRole('figure')).toContainText('32 × 32');
  project.write({ 'spark.png': 'text' });
  await expect(page.getByRole('figure')).toContainText('not a picture');
});

test('draws only the rows in sight, and holds the selected one still', async ({ page, project, openStudio }) => {
  const many = (prefix, count) => Array.from({ length: count }, (_, i) => [`${prefix}${i}.bbmodel`, modelOf()]);
  project.write(Object.fromEntries(many('mob', 300)));
  await openStudio();
  await watching(page, 300);
  await page.keyboard.press('ControlOrMeta+P');
  await page.keyboard.type('mob150\n');
  const row = treeRow(page, 'mob150.bbmodel');
  await expect(row).toBeInViewport();
  expect(await fileTree(page).getByRole('treeitem').count()).toBeLessThan(100);

  const before = await row.boundingBox();
  project.write(Object.fromEntries(many('ant', 40)));
  await watching(page, 340);
  await expect.poll(() => row.boundingBox()).toEqual(before);
});

test('tells an effect beside a model from other JSON by what it holds', async ({ page, project, openStudio }) => {
  const effect = readFileSync('resources/sample/mobs/particles/dust.particle.json');
  project.write({ 'fox.bbmodel': modelOf(), 'dust.json': effect, 'notes.json': { todo: [] } });
  await openStudio();
  const effectsTab = page.getByRole('tab', { name: 'Effects' });
  await treeRow(page, 'dust.json').click();
  await expect(effectsTab).toBeVisible();
  await treeRow(page, 'notes.json').click();
  await expect(page.getByRole('textbox', { name: 'Text of notes.json' })).toBeVisible();
  await expect(effectsTab).toBeHidden();

  project.write({ 'notes.json': effect });
  await expect(effectsTab).toBeVisible();
});
