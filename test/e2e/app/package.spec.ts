import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { modelOf } from '../../support/models';
import { describeWithElectron, expect, test } from '../support/app';

describeWithElectron('a package from the packaged app', () => {
  test('asks for its folder, keeps it, and compares with a zip from elsewhere', async ({ launch, project }) => {
    mkdirSync(project.out);
    project.write({ 'fox.bbmodel': modelOf(), 'project.diptych': 'packId = "woods"' });
    const zip = join(project.out, 'woods.zip');
    const first = await launch(project.root);
    await first.chooseFromMenu('&File', 'Export a package…');
    await first.willAnswer({ folder: project.out });
    await first.window.getByRole('button', { name: 'Export', exact: true }).click();
    await first.window.getByRole('button', { name: 'Show file' }).click();
    await expect.poll(() => first.asked()).toEqual([{ reveal: zip }]);
    await first.quit();

    const sold = join(project.home, 'sold.zip');
    renameSync(zip, sold);
    const app = await launch(project.root);
    await app.chooseFromMenu('&File', 'Export a package…');
    await expect(app.window.getByRole('dialog')).toContainText(project.out);
    await app.willAnswer({ folder: sold });
    await app.window.getByRole('button', { name: 'Choose an earlier package' }).click();
    await expect(app.window.getByRole('dialog').getByRole('option', { selected: true })).toContainText('sold.zip');
    await app.window.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(app.window.getByRole('region', { name: 'Export details' })).toContainText(
      'Nothing has gone since sold.zip',
    );
  });
});
