import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { animationOf, keyOf, modelOf } from '../../support/models';
import { describeWithElectron, expect, test } from '../support/app';

const foxTurningTo = (angle) => {
  const keys = [keyOf('rotation', 0, [0, 0, 0]), keyOf('rotation', 1, [0, angle, 0])];
  return modelOf({ animations: [animationOf('idle', { tracks: { body: keys } })] });
};

describeWithElectron('the packaged app', () => {
  test('opens a folder, follows a save, plays both editions and exports a pack', async ({ launch, project }) => {
    project.write({ 'mobs/fox.bbmodel': foxTurningTo('ninety') });
    const app = await launch();
    const { window } = app;

    await test.step('open a folder', async () => {
      await app.willAnswer({ folder: project.root });
      await window.getByRole('button', { name: 'Open a folder' }).click();
      await window.getByRole('treeitem', { name: 'fox' }).click();
    });

    await test.step('see a problem, and see it go when the file is fixed', async () => {
      const problem = window.locator('[data-code="keyframe-not-a-number"]');
      await expect(problem).toContainText('ninety');
      project.write({ 'mobs/fox.bbmodel': foxTurningTo(90) });
      await expect(problem).toHaveCount(0);
    });

    await test.step('see both panes move', async () => {
      for (const name of ['Java pane', 'Bedrock pane']) {
        const picture = () => window.getByRole('group', { name }).screenshot({ style: '.caption { display: none }' });
        // Coming back to the same picture shows that it was the playhead that changed it, not the model loading.
        await expect(async () => {
          await app.chooseFromMenu('&Playback', 'Go to the start');
          const atStart = await picture();
          await app.chooseFromMenu('&Playback', 'Go to the end');
          expect((await picture()).equals(atStart), `${name} is the same at both ends`).toBe(false);
          await app.chooseFromMenu('&Playback', 'Go to the start');
          expect((await picture()).equals(atStart), `${name} comes back`).toBe(true);
        }).toPass({ timeout: 120_000 });
      }
    });

    await test.step('export, and read the zip', async () => {
      await app.willAnswer({ folder: project.out });
      await window.getByRole('button', { name: 'Export pack' }).click();
      await window.getByRole('dialog').getByRole('button', { name: 'Export', exact: true }).click();
      await window.getByRole('button', { name: 'Show files' }).click();

      const path = join(project.out, 'FreeMinecraftModels.zip');
      await expect.poll(() => app.asked()).toEqual([{ reveal: path }]);
      const taskbar = await app.taskbar();
      expect([taskbar.some((fraction) => fraction >= 0), taskbar.at(-1)]).toEqual([true, -1]);
      const zip = readFileSync(path);
      await expect(window.getByText(createHash('sha1').update(zip).digest('hex')).first()).toBeVisible();
      const names = Object.keys(unzipSync(zip));
      expect(names).toContain('pack.mcmeta');
      expect(names).toContain('assets/freeminecraftmodels/models/fox/body.json');
      expect(names).toContainEqual(expect.stringMatching(/fox\.geo\.json$/));
    });
  });
});
