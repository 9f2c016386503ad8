import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { animationOf, modelOf } from '../../support/models';
import { BUILT_COMMAND } from '../../support/served-studio';
import { describeWithElectron, expect, test } from '../support/app';

describeWithElectron('what only the desktop can do', () => {
  test('hands a model to Blockbench and the file manager, and saves a picture and a clip', async ({
    launch,
    project,
  }) => {
    project.write({ 'heron.bbmodel': modelOf({ animations: [animationOf('idle', { length: 0.1 })] }) });
    const app = await launch(project.root);
    await app.window.getByRole('treeitem', { name: 'heron' }).click();

    await app.chooseFromMenu('&Model', 'Open in Blockbench');
    await app.chooseFromMenu('&Model', 'Show in file manager');
    const model = project.path('heron.bbmodel');
    await expect.poll(() => app.asked()).toEqual([{ open: model }, { reveal: model }]);

    await app.window.getByRole('treeitem', { name: 'heron' }).click({ button: 'right' });
    await app.window.getByRole('menuitem', { name: 'Copy spawn command' }).click();
    await expect
      .poll(() => app.main.evaluate(({ clipboard }) => clipboard.readText()))
      .toMatch(/^\/fmm spawn .*heron$/);

    const file = join(project.home, 'heron.png');
    await app.willAnswer({ file });
    await app.chooseFromMenu('&Stage', 'Save a picture of the panes');
    await expect(() =>
      expect(existsSync(file) && PNG.sync.read(readFileSync(file)).width).toBeGreaterThan(100),
    ).toPass();

    const clip = join(project.home, 'heron.mp4');
    await app.willAnswer({ file: clip });
    await app.chooseFromMenu('&Playback', 'Repeat');
    await app.chooseFromMenu('&Stage', 'Save a clip of the panes');
    const holdsVideo = () => existsSync(clip) && /ftyp.*(avcC|vpcC)/s.test(readFileSync(clip, 'latin1'));
    await expect.poll(holdsVideo, 'an MP4 of H.264 or VP9').toBe(true);
  });

  test('reads outside the project only with consent, which the command line shares', async ({ launch, project }) => {
    const shared = join(project.home, 'shared');
    mkdirSync(shared);
    writeFileSync(join(shared, 'heron.bbmodel'), JSON.stringify(modelOf()));
    symlinkSync(shared, project.path('linked'), 'junction');
    const app = await launch(project.root);

    async function answer(button) {
      await app.willAnswer({ button });
      await app.window.getByRole('button', { name: '1 place not read' }).click();
      await app.window.getByRole('menuitem', { name: 'Allow' }).click();
    }
    await answer('Cancel');
    await expect.poll(() => app.asked()).toHaveLength(1);
    await answer('Allow');
    await expect(app.window.getByRole('treeitem', { name: 'heron' })).toBeVisible();

    const [node, cli] = BUILT_COMMAND;
    const report = execFileSync(node, [cli, 'check', project.root, '--json'], { env: project.env, encoding: 'utf8' });
    expect(JSON.parse(report).models).toMatchObject([{ file: 'linked/heron.bbmodel' }]);
  });
});
