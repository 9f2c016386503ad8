import { mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PNG } from 'pngjs';
import { animationOf, modelOf } from '../../support/models';
import { describeWithElectron, expect, test } from '../support/app';

const PICTURE = 'Save a picture of the panes';
const CLIP = 'Save a clip of the panes';

/** Chooses a command, answers its dialog, and gives the path at which that started. */
async function startOf(app, menu, label, answers = {}) {
  const { length } = await app.dialogPaths();
  await app.willAnswer(answers);
  await app.chooseFromMenu(menu, label);
  await expect.poll(() => app.dialogPaths()).toHaveLength(length + 1);
  return (await app.dialogPaths()).at(-1);
}

describeWithElectron('the system’s file dialogs', () => {
  test('save pictures and clips, and each starts where it was last used, after a restart too', async ({
    launch,
    project,
  }) => {
    project.write({ 'heron.bbmodel': modelOf({ animations: [animationOf('idle', { length: 0.1 })] }) });
    const shots = join(project.home, 'shots');
    mkdirSync(shots);
    let app = await launch();
    const told = (text) => expect(app.window.getByText(text)).toBeVisible();
    expect(await startOf(app, '&File', 'Open folder…', { folder: project.root })).toBeTruthy();

    const cancelled = await startOf(app, '&Stage', PICTURE);
    expect(basename(cancelled)).toMatch(/^heron.*\.png$/);
    await startOf(app, '&Stage', PICTURE, { file: join(shots, 'gone', 'lost.png') });
    await told('Cannot save lost.png');
    await expect(app.window.getByText(/^Saved/)).toBeHidden();

    await startOf(app, '&Stage', PICTURE, { file: join(shots, 'mine.png') });
    await told('Saved mine.png');
    expect(PNG.sync.read(readFileSync(join(shots, 'mine.png'))).width).toBeGreaterThan(100);
    await app.quit();

    app = await launch();
    expect(await startOf(app, '&File', 'Open folder…')).toBe(project.home);
    const suggested = await startOf(app, '&Stage', CLIP, { file: join(shots, 'mine.mp4') });
    expect(suggested).toBe(join(shots, basename(suggested, '.mp4') + '.mp4'));
    await told('Saved mine.mp4');
    expect(readFileSync(join(shots, 'mine.mp4'), 'latin1')).toMatch(/ftyp.*(avcC|vpcC)/s);
    expect(readdirSync(shots)).toEqual(['mine.mp4', 'mine.png']);
  });
});
