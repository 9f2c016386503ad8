import { expect, test } from './support/studio';
import { treeRow } from './support/window';

const FILE = 'a.boss';
const TYPE = `extension = "boss" export = { type = ":struct" fields = {
  title = ":string"
  lines = { type = ":array" value = ":string" }
  extras = { type = ":array" value = ":value" }
  body = { type = ":resource" extension = "txt" }
} }`;
const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const onDisk = (project) => expect.poll(() => project.read(FILE));

async function open({ page, project, openStudio }, text) {
  project.write({ 'boss.type': TYPE, 'new.txt': '', [FILE]: text });
  await openStudio();
  await treeRow(page, FILE).click();
}

test('undo and Escape take back the user’s edits alone', async ({ page, project, openStudio }) => {
  await open({ page, project, openStudio }, 'title = "first"\n');

  await test.step('Escape', async () => {
    await box(page, 'Title').focus();
    project.write({ [FILE]: 'title = "second"\n' });
    await expect(box(page, 'Title')).toHaveValue('second');
    await page.keyboard.press('Escape');
    await box(page, 'Title').fill('mine');
    await expect(button(page, 'Undo')).toBeEnabled();
    project.write({ [FILE]: 'title = "third"\n' });
    await expect(page.getByRole('alert')).toContainText('by another program');
    await page.keyboard.press('Escape');
    await expect(box(page, 'Title')).toHaveValue('third');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  await test.step('Ctrl+Z in the text', async () => {
    await button(page, 'Text').click();
    const editor = box(page, `Text of ${FILE}`);
    await editor.click();
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.insertText('// mine');
    await onDisk(project).toBe('title = "third"\n// mine');
    project.write({ [FILE]: 'title = "fourth"\n// mine' });
    await expect(editor).toContainText('fourth');
    for (let times = 0; times < 3; times++) await page.keyboard.press('ControlOrMeta+z');
    await onDisk(project).toBe('title = "fourth"\n');
  });
});

test('an edit stays with its item while the list changes on disk', async ({ page, project, openStudio }) => {
  await open({ page, project, openStudio }, 'lines = ["a" "b"]');
  await box(page, 'Item 2').focus();
  project.write({ [FILE]: 'lines = ["y" "a" "b"]' });
  await expect(box(page, 'Item 3')).toBeFocused();
  await page.keyboard.press('End');
  await page.keyboard.type('1');
  project.write({ [FILE]: 'lines = ["y" "a" "z" "b"]' });
  await expect(box(page, 'Item 4')).toBeFocused();
  await page.keyboard.type('2');
  await page.keyboard.press('Enter');
  await onDisk(project).toBe('lines = ["y" "a" "z" "b12"]');

  await test.step('and goes to no other item if its own is removed', async () => {
    project.write({ [FILE]: 'extras = [1 2]' });
    await expect(box(page, 'Item 1')).toHaveValue('1');
    await box(page, 'Item 1').fill('5');
    project.write({ [FILE]: 'extras = [2]' });
    await expect(page.getByText('That value is no longer in the file')).toBeVisible();
    await expect(box(page, 'Item 1')).toHaveValue('2');
    expect(project.read(FILE)).toBe('extras = [2]');
  });
});

test('comments stay inside a resource, and move with an item', async ({ page, project, openStudio }) => {
  const [one, two] = ['  // First.\n  "a" // one\n', '  "b" // two\n'];
  const text = (name, ...lines) =>
    `body = {\n  $resource_name = "${name}" // Chosen.\n  $resource_type = "txt"\n  $version = 2\n}\nlines = [\n${lines.join('')}]\n`;
  await open({ page, project, openStudio }, text('old', one, two));
  await button(page, 'Body: old.txt').click();
  await page.getByRole('option', { name: 'new.txt' }).click();
  await button(page, 'Options for Item 1').click();
  await page.getByRole('menuitem', { name: 'Move down' }).click();
  await onDisk(project).toBe(text('new', two, one));
  await expect(button(page, 'Options for Item 2')).toBeFocused();
});
