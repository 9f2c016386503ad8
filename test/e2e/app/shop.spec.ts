import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithElectron, expect, test } from '../support/app';
import { modelPixels } from '../support/panes';
import { decodeGif, decodeVideo, fillShop, shopDialog } from '../support/shop';
import { swingingModel } from '../support/swinging-model';

describeWithElectron('pictures for the shop', () => {
  test('asks once for a folder, and fills it with videos and GIFs that play', async ({ launch, project, page }) => {
    project.write({ 'fox.bbmodel': swingingModel(), 'owl.bbmodel': swingingModel() });
    const shots = join(project.home, 'shots');
    mkdirSync(shots);
    const app = await launch(project.root);
    const dialog = shopDialog(app.window);
    await app.chooseFromMenu('&File', 'Pictures for the shop…');
    const fields = { Models: 'All in the package', Picture: 'Animation', Format: 'MP4', Width: 96, Height: 64 };
    await fillShop(app.window, fields);
    await app.willAnswer({ folder: shots });
    await dialog.getByRole('button', { name: 'Save 2 pictures' }).click();

    const folder = join(shots, 'models-under-test-pictures');
    await expect(dialog.getByRole('status')).toHaveText(`Saved 2 of 2 pictures in ${folder}.`);
    expect(await app.dialogPaths()).toHaveLength(1);
    expect(readdirSync(folder)).toEqual(['fox-idle.mp4', 'owl-idle.mp4']);
    const frame = await decodeVideo(page, readFileSync(join(folder, 'owl-idle.mp4')), 0.5);
    expect(frame).toMatchObject({ width: 96, height: 64, duration: expect.closeTo(2, 2) });
    expect(modelPixels(frame)).toBeGreaterThan(100);
    for (const [channel, value] of [43, 47, 58].entries())
      expect(Math.abs(frame.data[channel] - value)).toBeLessThan(5);
    await dialog.getByRole('button', { name: 'Show the folder' }).click();
    await expect.poll(() => app.asked()).toEqual([{ reveal: folder }]);

    await fillShop(app.window, { Format: 'GIF' });
    await dialog.getByRole('button', { name: 'Save 2 pictures' }).click();
    await expect(dialog.getByRole('status')).toHaveText(`Saved 2 of 2 pictures in ${folder}_2.`);
    const { frames } = await decodeGif(app.window, readFileSync(join(`${folder}_2`, 'fox-idle.gif')));
    expect(frames.map((each) => modelPixels(each) > 100)).toEqual(Array(20).fill(true));
  });
});
