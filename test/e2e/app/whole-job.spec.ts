import { existsSync, mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { animationOf, keyOf, modelOf } from '../../support/models';
import { describeWithElectron, expect, test } from '../support/app';
import { pane, playhead } from '../support/panes';
import { MODELS, makeServer } from '../support/server';
import { problemDetails, problemRows } from '../support/window';

describeWithElectron('the packaged app', () => {
  test('gives a mob an effect, tunes, fixes, bakes, packages and installs it', async ({ launch, project }) => {
    const tracks = { body: [keyOf('position', 0, [0, 0, 0]), keyOf('position', 0.5, [0, 2, 0])] };
    const animations = [animationOf('idle', { tracks, loop: 'once' }), animationOf('wave')];
    project.write({
      'fox.bbmodel': modelOf({ animations }),
      'LICENSE.txt': 'For one server.',
      'project.diptych': 'packId = "woods" version = "1" extras = ["LICENSE.txt"]',
    });
    const app = await launch(project.root);
    const { window } = app;
    const dialog = window.getByRole('dialog');
    const effects = window.getByRole('tabpanel', { name: 'Effects' });
    const button = (name) => window.getByRole('button', { name, exact: typeof name === 'string' });
    const click = (name) => button(name).click();
    const openTab = (name) => window.getByRole('tab', { name }).click();
    const flame = () => JSON.parse(project.read('particles/flame.particle.json')).particle_effect;

    await test.step('add an effect on a new locator', async () => {
      await openTab('Effects');
      await click('Add an effect');
      await dialog.getByText('Flame', { exact: true }).click();
      await click('Create');
      await dialog.getByRole('combobox', { name: 'Animation' }).selectOption('wave');
      await dialog.getByRole('combobox', { name: 'Locator' }).selectOption('New, on top of body');
      await dialog.getByRole('textbox', { name: 'Time' }).fill('9');
      await expect(button('Add the key')).toBeDisabled();
      await dialog.getByRole('textbox', { name: 'Time' }).fill('0');
      await click('Add the key');
    });

    await test.step('tune it', async () => {
      await effects.getByRole('slider', { name: 'Node 1', exact: true }).press('Shift+ArrowDown');
      await expect.poll(() => flame().curves['variable.size'].nodes[0]).toBe(0.9);
      await effects.getByRole('textbox', { name: 'Offset Y' }).fill('0.5');
      await window.keyboard.press('Enter');
      await expect(pane(window, 'Java')).toContainText(/drift 0 px\s*16 px/);
      await expect(window.getByRole('img', { name: 'Effect drift from Blockbench' })).toBeVisible();
      await click('All effects');
    });

    await test.step('move its key, and take back a copy', async () => {
      await click('0 s, on body_top');
      await dialog.getByRole('textbox', { name: 'Time' }).fill('0.25');
      await click('Move the key');
      await expect(effects).toContainText('wave at 0.25 s, on body_top');

      await click('Duplicate flame');
      await window.keyboard.press('Enter');
      await dialog.getByRole('textbox', { name: 'Time' }).fill('0.5');
      await click('Add the key');
      await click('All effects');
      await click('0.5 s, on body_top');
      await click('Delete the key');
      await expect(button('Tune flame_2')).toHaveCount(0);
    });

    await test.step('follow the drift to its warning and its key', async () => {
      await effects.getByRole('button', { name: 'Java sends an effect another way' }).click();
      await expect(problemDetails(window)).toContainText('"flame"');
      await playhead(window).press('Home');
      await openTab('Animations');
      await click('flame, from 0.25 s');
      await expect(playhead(window)).toHaveAttribute('aria-valuenow', '5');
    });

    await test.step('fix and bake', async () => {
      await click(/^Fix solves/);
      await click('Change 1 file');
      await expect.poll(() => JSON.parse(project.read('fox.bbmodel')).animations[0].loop).toBe('loop');
      await click(/^Baking solves/);
      await expect(pane(window, 'Java before')).toContainText('16 px');
      await expect(pane(window, 'Java baked')).toContainText(/drift 0 px\s*0 px/);
      await expect(problemRows(window).filter({ hasText: 'another way' })).toHaveCount(0);
    });

    await test.step('package', async () => {
      mkdirSync(project.out);
      await app.chooseFromMenu('&File', 'Export a package…');
      await app.willAnswer({ folder: project.out });
      await click('Export');
      await button('Show file').waitFor();
      expect(Object.keys(unzipSync(readFileSync(join(project.out, 'woods-1.zip'))))).toEqual([
        'LICENSE.txt',
        'diptych.json',
        'models/woods/fox.fmmodel',
        'models/woods/particles/flame.particle.json',
        'models/woods/particles/flame.png',
        'pack.meta',
      ]);
    });

    await test.step('install, and roll back', async () => {
      const server = makeServer(project);
      await app.chooseFromMenu('&File', 'Install on a server…');
      await app.willAnswer({ folder: server });
      await click('Folder…');
      await click('Install');
      await button('Copy fmm reload').waitFor();
      expect(readdirSync(join(server, MODELS, 'particles'))).toContainEqual(expect.stringMatching(/^flame\.java-/));
      await window.getByRole('listbox', { name: 'Installs' }).getByRole('option').nth(1).click();
      await click('Roll back');
      await expect.poll(() => existsSync(join(server, MODELS))).toBe(false);
    });
  });
});
