import { existsSync, rmSync } from 'node:fs';
import { expect, test } from './support/studio';
import { treeRow } from './support/window';

const FILE = 'a.boss';
const TYPE = 'extension = "boss" export = { type = ":struct" fields = { title = ":string" } }';
const titled = (title) => `title = "${title}"`;
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('neither an edit nor a change on disk is lost without asking', async ({ page, project, openStudio }) => {
  project.write({ 'boss.type': TYPE, [FILE]: titled('first') });
  await openStudio();
  await treeRow(page, FILE).click();
  const box = page.getByRole('textbox', { name: 'Title' });
  const onDisk = () => expect.poll(() => existsSync(project.path(FILE)) && project.read(FILE));

  /** A box is saved only when it is left, so the other program always gets in first. */
  async function typeWhile(changeOnDisk) {
    await box.fill('mine');
    await expect(button(page, 'Undo')).toBeEnabled();
    changeOnDisk();
    await expect(page.getByRole('alert')).toContainText('by another program');
  }

  await test.step('Enter does not overwrite the change', async () => {
    await typeWhile(() => project.write({ [FILE]: titled('second') }));
    await page.keyboard.press('Enter');
    await button(page, 'Use the file on disk').click();
    await expect(box).toHaveValue('second');
    await onDisk().toBe(titled('second'));
  });

  await test.step('the question follows the user to another file', async () => {
    await typeWhile(() => project.write({ [FILE]: titled('third') }));
    await treeRow(page, 'boss.type').click();
    await button(page, 'Show mine').click();
    await expect(box).toHaveValue('mine');
  });

  await test.step('the version that is not kept is one undo away, in the text too', async () => {
    await button(page, 'Text').click();
    await button(page, 'Keep mine').click();
    await onDisk().toBe(titled('mine'));
    await button(page, 'Undo').click();
    await onDisk().toBe(titled('third'));
    await button(page, 'Form').click();
  });

  await test.step('an edit outlasts its file', async () => {
    await typeWhile(() => rmSync(project.path(FILE)));
    await expect(box).toBeHidden();
    await button(page, 'Keep mine').click();
    await onDisk().toBe(titled('mine'));
  });
});
