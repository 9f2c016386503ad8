import { describeWithElectron, expect, test } from '../support/app';
import { treeRow } from '../support/window';

const FILE = 'project.diptych';

describeWithElectron('an edit that is not saved', () => {
  test('outlasts its project’s closing, and still does not overwrite without asking', async ({ launch, project }) => {
    project.write({ [FILE]: 'packId = "first"' });
    const app = await launch(project.root);
    const question = app.window.getByRole('alert');
    await treeRow(app.window, FILE).click();
    await app.window.getByRole('textbox', { name: 'Pack id' }).fill('mine');
    project.write({ [FILE]: 'packId = "theirs"' });
    await expect(question).toContainText('changed by another program');

    await app.chooseFromMenu('&File', 'Close project');
    await expect(question).toContainText('Your edit of project.diptych is not saved');
    await app.chooseFromMenu('&File', 'Open Recent', project.root);
    await expect(question).toContainText('changed by another program');
    expect(project.read(FILE)).toBe('packId = "theirs"');

    await app.window.getByRole('button', { name: 'Keep mine' }).click();
    await expect.poll(() => project.read(FILE)).toBe('packId = "mine"');
  });
});
