import { exec, execFile } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { modelOf } from '../../support/models';
import { describeWithElectron, expect, test } from '../support/app';
import { APP_FLAGS } from '../support/running-app';

const row = (app, name) => app.window.getByRole('treeitem', { name }).first();

describeWithElectron('opening projects in the app', () => {
  test('offers the sample, takes a dropped folder, and lists both as recent', async ({ launch, project }) => {
    project.write({ 'heron.bbmodel': modelOf() });
    const app = await launch();
    await app.window.getByRole('button', { name: 'Try the sample' }).click();
    await expect(row(app, 'ember_fox')).toBeVisible();

    const input = await app.window.context().newCDPSession(app.window);
    const data = { items: [], files: [project.root], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await input.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
    }
    await expect(row(app, 'heron')).toBeVisible();
    // The project that took the other's place has all its commands.
    await app.chooseFromMenu('&View', 'Project overview');
    await expect(app.window.getByRole('region', { name: 'Project overview' })).toContainText('heron');

    await app.chooseFromMenu('&File', 'Open Recent', join(project.env.DIPTYCH_CONFIG, 'Diptych sample'));
    await expect(row(app, 'ember_fox')).toBeVisible();

    await app.chooseFromMenu('&File', 'Close project');
    rmSync(project.root, { recursive: true });
    await app.window.getByRole('button', { name: project.root }).click();
    await expect(app.window.getByText('it does not exist')).toBeVisible();
  });

  test('hands a second start, from the system or from `diptych studio`, to the window that is open', async ({
    launch,
    packaged,
    project,
  }) => {
    project.write({ 'project.diptych': 'format = 1', 'birds/heron.bbmodel': modelOf() });
    const app = await launch();
    await expect(app.window.getByRole('button', { name: 'Try the sample' })).toBeVisible();

    await promisify(execFile)(packaged.app, [...APP_FLAGS, 'project.diptych'], { cwd: project.root, env: project.env });
    await expect(row(app, 'heron')).toBeVisible();

    await app.chooseFromMenu('&File', 'Close project');
    await expect(row(app, 'heron')).toBeHidden();
    await promisify(exec)(`"${packaged.launcher}" studio birds`, { cwd: project.root, env: project.env });
    await expect(row(app, 'heron')).toBeVisible();
  });

  test('comes back with its project, export folder, window and layout', async ({ launch, project }) => {
    project.write({ 'heron.bbmodel': modelOf() });
    mkdirSync(project.out);
    const sizeOf = (app) => app.main.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize());

    const first = await launch(project.root, `--out=${project.out}`);
    await expect(first.window.getByRole('tab', { name: 'Problems' })).toBeVisible();
    await first.chooseFromMenu('&View', 'Problems and exports');
    await expect(first.window.getByRole('tab', { name: 'Problems' })).toBeHidden();
    await first.main.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1000, 640));
    await expect.poll(() => sizeOf(first)).toEqual([1000, 640]);
    await first.quit();

    const second = await launch();
    await expect(row(second, 'heron')).toBeVisible();
    await expect(second.window.getByRole('tab', { name: 'Problems' })).toBeHidden();
    expect(await sizeOf(second)).toEqual([1000, 640]);
    await second.window.getByRole('button', { name: 'Export pack' }).click();
    await expect(second.window.getByRole('dialog')).toContainText(project.out);
  });
});
