import AxeBuilder from '@axe-core/playwright';
import { cubeOf, groupOf, modelOf } from '../support/models';
import { expect, test } from './support/studio';
import { fileTree, modelWithMolang, problemRows, treeRow, watching } from './support/window';

test('runs commands from the palette, and restores the layout, theme and selection', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({ 'ant.bbmodel': modelOf(), 'fox.bbmodel': modelOf() });
  await openStudio();
  await treeRow(page, 'fox.bbmodel').click();
  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.type('light theme\n');
  await expect(fileTree(page)).toBeFocused();
  await page.keyboard.press('ControlOrMeta+J');
  const files = page.getByRole('region', { name: 'Files' });
  const { width } = await files.boundingBox();
  await page.getByRole('separator', { name: 'Resize Files' }).press('ArrowRight');

  await page.reload();
  await expect(treeRow(page, 'fox.bbmodel')).toHaveAttribute('aria-selected', 'true');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(page.getByRole('tab', { name: 'Problems' })).toBeHidden();
  expect((await files.boundingBox()).width).toBe(width + 16);
});

test('plays on Space after a click, and presses a button that was reached by keyboard', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({ 'fox.bbmodel': modelWithMolang() });
  await openStudio();
  const toggle = page.getByRole('button', { name: 'Show only models' });
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeEnabled();
  await toggle.click();
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await expect(toggle).toHaveAttribute('aria-pressed', 'true');

  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(toggle).toHaveAttribute('aria-pressed', 'false');
});

test('starts afresh from stored preferences that make no sense', async ({ page, project, openStudio }) => {
  project.write({ 'fox.bbmodel': modelOf() });
  await page.addInitScript(() => {
    Object.assign(localStorage, {
      'diptych.theme': '"pink"',
      'diptych.selection': '{',
      'diptych.layout.filesSize': '1e9',
    });
  });
  await openStudio();
  await expect(treeRow(page, 'fox.bbmodel')).toHaveAttribute('aria-selected', 'true');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect((await page.getByRole('region', { name: 'Files' }).boundingBox()).width).toBeLessThan(700);
});

test('sorts and filters the overview', async ({ page, project, openStudio }) => {
  const outliner = [groupOf('body', ['a']), groupOf('tail', ['b'])];
  project.write({
    'zoo/ant.bbmodel': modelOf(),
    'fox.bbmodel': modelWithMolang(),
    'wolf.bbmodel': modelOf({ elements: [cubeOf('a'), cubeOf('b')], outliner }),
  });
  await openStudio();
  await watching(page, 3);
  await expect(fileTree(page).getByRole('treeitem', { selected: true })).toHaveText('ant');
  await page.getByRole('button', { name: 'Project overview' }).click();
  const overview = page.getByRole('region', { name: 'Project overview' });
  const cards = overview.getByRole('button');
  await expect(cards).toHaveText([/ant/, /fox/, /wolf.*2 bones/s]);
  await expect(cards.locator('img')).toHaveCount(3);

  await overview.getByLabel('Order').selectOption('Most bones');
  await expect(cards).toHaveText([/wolf/, /ant/, /fox/]);
  await overview.getByLabel('Order').selectOption('Most drift');
  await expect(cards).toHaveText([/Drift [\d.]+ px.*fox/s, /ant/, /wolf/]);
  await overview.getByLabel('Filter').selectOption('With errors or warnings');
  await expect(cards).toHaveText([/fox/]);
  await cards.click();
  await expect(treeRow(page, 'fox.bbmodel')).toHaveAttribute('aria-selected', 'true');
});

test('comes back to the overview where it was left, and walks it by keyboard', async ({
  page,
  project,
  openStudio,
}) => {
  project.write(Object.fromEntries(Array.from({ length: 60 }, (_, i) => [`mob${i}.bbmodel`, '{'])));
  await openStudio();
  await watching(page, 60);
  await page.keyboard.press('ControlOrMeta+Shift+O');
  const cards = page.getByRole('region', { name: 'Project overview' }).getByRole('button');
  await cards.first().hover();
  await page.mouse.wheel(0, 5000);
  await cards.filter({ hasText: 'mob59' }).click();
  await page.keyboard.press('ControlOrMeta+Shift+O');
  await expect(cards.filter({ hasText: 'mob59' })).toBeInViewport();

  await page.getByLabel('Search models').fill('mob');
  await expect(cards.filter({ hasText: 'mob0' })).toBeInViewport();

  await page.getByLabel('Order').press('Tab');
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await expect(cards.filter({ hasText: 'mob58' })).toBeFocused();
  await expect(cards.filter({ hasText: 'mob58' })).toBeInViewport();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('tab', { name: 'Problems' })).toBeFocused();
});

for (const theme of ['dark', 'light']) {
  test(`axe finds nothing serious in the ${theme} theme`, async ({ page, project, openStudio }) => {
    const faults = [];
    const audit = async (state) => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      for (const { id, nodes } of violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')) {
        faults.push(...nodes.map(({ html, failureSummary }) => `${state}: ${id}: ${html} ${failureSummary}`));
      }
    };
    project.copySample();
    await page.addInitScript((choice) => localStorage.setItem('diptych.theme', `"${choice}"`), theme);
    await openStudio();
    await page.getByLabel('Search problems').fill('muddled_owl');
    await problemRows(page).first().click();
    await expect(page.getByRole('region', { name: 'Inspector' })).toBeVisible();
    for (const tab of await page.getByRole('tablist', { name: 'Inspector' }).getByRole('tab').all()) {
      await tab.click();
      await audit(await tab.innerText());
    }

    await treeRow(page, 'mobs/muddled_owl.bbmodel').click({ button: 'right' });
    await audit('menu');
    await page.keyboard.press('Escape');
    await treeRow(page, 'mobs/particles/embers.particle.json').click();
    await page.getByRole('tab', { name: 'Properties' }).click();
    await expect(page.getByRole('region', { name: 'Inspector' }).getByRole('slider').first()).toBeVisible();
    await audit('effect');
    await page.getByRole('button', { name: 'Text', exact: true }).click();
    await expect(page.getByRole('textbox', { name: /^Text of/ })).toBeVisible();
    await audit('text editor');
    await page.keyboard.press('ControlOrMeta+,');
    await page.keyboard.press('ControlOrMeta+K');
    await audit('palette, settings');
    await page.keyboard.type('overview\n');
    await page.getByRole('button', { name: 'Export pack' }).click();
    await audit('export dialog');
    await page.keyboard.press('Enter');
    await expect(page.getByText('What takes the space')).toBeVisible();
    await audit('overview, export');
    expect(faults).toEqual([]);
  });
}
