import { expect, test } from './support/studio';
import { treeRow } from './support/window';

const TYPE = '\uFEFF// A boss.\r\nextension = "boss"\r\nexport = ":value"\r\n';

async function openText(page, file) {
  await treeRow(page, file).click();
  const editor = page.getByRole('textbox', { name: `Text of ${file}` });
  await editor.click();
  await page.keyboard.press('ControlOrMeta+End');
  return editor;
}

test('marks a fault as it is typed, and saves the file as it was written', async ({ page, project, openStudio }) => {
  project.write({ 'boss.type': TYPE, 'other.type': 'export = ":bool"' });
  await openStudio();
  const editor = await openText(page, 'boss.type');
  const colourOf = (text) => editor.getByText(text, { exact: true }).evaluate((span) => getComputedStyle(span).color);
  expect(new Set([await colourOf('// A boss.'), await colourOf('extension'), await colourOf('"boss"')]).size).toBe(3);

  await page.keyboard.type('types = { a = ":numbr" }');
  await expect(editor.locator('.cm-lintRange-error')).toHaveText('":numbr"');
  for (let left = 0; left < 4; left++) await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('e');
  await expect(editor.locator('.cm-lintRange-error')).toHaveCount(0);

  await openText(page, 'other.type');
  await expect.poll(() => project.read('boss.type')).toBe(`${TYPE}types = { a = ":number" }`);
  expect(project.read('other.type')).toBe('export = ":bool"');
});

test('a syntax error opens the text of a file that has a form', async ({ page, project, openStudio }) => {
  project.write({ 'project.diptych': 'format = 1\npackId = "open\nbake = false\n' });
  await openStudio();
  await treeRow(page, 'project.diptych').click();
  await page.getByRole('button', { name: 'Open the text at line 2' }).click();
  await expect(page.locator('.cm-activeLine')).toHaveText('packId = "open');
});

test('goes to a problem’s line, and follows a change on disk', async ({ page, project, openStudio }) => {
  project.write({ 'long.type': `${'// Filler.\n'.repeat(300)}export = ":nothing"\n` });
  await openStudio();
  await page.getByText('":nothing"').first().click();
  await expect(page.locator('.cm-activeLine')).toHaveText('export = ":nothing"');
  await expect(page.locator('.cm-activeLine')).toBeInViewport();

  project.write({ 'long.type': 'export = ":bool"' });
  await expect(page.getByRole('textbox', { name: 'Text of long.type' })).toHaveText('export = ":bool"');
});
