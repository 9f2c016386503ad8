import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { modelOf } from '../../support/models';
import { describeWithElectron, expect, test } from '../support/app';

/** Waits for a workspace process that is not among the `killed`, and kills it. */
async function killWorkspace(app, killed) {
  const find = ({ app }, killed) =>
    app.getAppMetrics().find(({ name, pid }) => name === 'Diptych workspace' && !killed.includes(pid))?.pid;
  let pid;
  await expect.poll(async () => (pid = await app.main.evaluate(find, killed))).toBeDefined();
  process.kill(pid, 'SIGKILL');
  killed.push(pid);
}

describeWithElectron('when the workspace dies', () => {
  test('another carries on with the same project, selection and repeating export', async ({ launch, project }) => {
    project.write({ 'fox.bbmodel': modelOf(), 'heron.bbmodel': modelOf() });
    const app = await launch(project.root);
    const row = (name) => app.window.getByRole('treeitem', { name });
    await row('heron').click();
    mkdirSync(project.out);
    await app.willAnswer({ folder: project.out });
    await app.window.getByRole('button', { name: 'Export pack' }).click();
    await app.window.getByRole('switch', { name: 'Export again on every change' }).click();
    await app.window.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(app.window.getByText('2 models for Java')).toBeVisible();

    await killWorkspace(app, []);
    project.write({ 'owl.bbmodel': modelOf() });
    await expect(row('owl')).toBeVisible();
    await expect(app.window.getByText('Watching 3 models')).toBeVisible();
    await expect(row('heron')).toHaveAttribute('aria-selected', 'true');

    await expect(app.window.getByText('3 models for Java')).toBeVisible();
    project.write({ 'wolf.bbmodel': modelOf() });
    await expect(app.window.getByText('4 models for Java')).toBeVisible();
  });

  test('an export that it took with it is reported, and the next goes to the folder chosen last', async ({
    launch,
    project,
  }) => {
    project.write({ 'fox.bbmodel': modelOf(), 'broken.bbmodel': '' });
    const app = await launch(project.root);
    const press = (name) => app.window.getByRole('button', { name, exact: true }).click();
    const elsewhere = join(project.home, 'elsewhere');
    for (const folder of [project.out, elsewhere]) mkdirSync(folder);
    await app.willAnswer({ folder: project.out });
    await press('Export pack');
    await press('Export');
    await expect(app.window.getByText('An export needs an answer')).toBeVisible();

    await killWorkspace(app, []);
    await expect(app.window.getByText('The workspace stopped before the export was done.')).toBeVisible();

    await app.willAnswer({ folder: elsewhere });
    await press('Export pack');
    await press('Choose…');
    await expect(app.window.getByRole('dialog')).toContainText(elsewhere);
    await app.window.keyboard.press('Escape');
    await press('Export again');
    await press('Export anyway');
    await expect(app.window.getByText('1 model for Java')).toBeVisible();
    expect([project.out, elsewhere].map((folder) => existsSync(join(folder, 'FreeMinecraftModels.zip')))).toEqual([
      false,
      true,
    ]);
  });

  test('a project that it keeps dying on is closed, with a message', async ({ launch, project }) => {
    project.write({ 'fox.bbmodel': modelOf() });
    const app = await launch(project.root);
    await expect(app.window.getByText('Watching 1 model')).toBeVisible();

    const killed = [];
    while (killed.length < 4) await killWorkspace(app, killed);
    await expect(app.window.getByRole('button', { name: 'Try the sample' })).toBeVisible();
    await expect.poll(() => app.asked()).toEqual([{ message: expect.stringContaining('keeps stopping') }]);
  });
});
