import { animationOf, keyOf, modelOf } from '../support/models';
import { expect, test } from './support/studio';
import { modelWithMolang, problemDetails, problemGroups, problemRows, treeRow, watching } from './support/window';

test.beforeEach(async ({ page, project, openStudio }) => {
  const strayTrack = animationOf('idle', { tracks: { gone: [keyOf('position', 0, [1, 0, 0])] } });
  project.write({
    'ant.bbmodel': modelOf({ animations: [strayTrack] }),
    'fox.bbmodel': modelWithMolang(),
    'wolf.bbmodel': modelWithMolang(),
    'zebra.bbmodel': '',
  });
  await openStudio();
  await watching(page, 4);
});

test('lists errors first, and goes to the place of the one that is clicked', async ({ page }) => {
  await expect(problemRows(page)).toHaveText([/zebra/, /fox/, /wolf/, /ant/]);
  await problemRows(page).filter({ hasText: 'wolf' }).click();
  await expect(treeRow(page, 'wolf.bbmodel')).toHaveAttribute('aria-selected', 'true');
  await expect(problemDetails(page)).toContainText('Fix.');
  await expect(problemDetails(page).getByRole('button', { name: /idle · body/ })).toHaveAttribute(
    'aria-current',
    'true',
  );
  await expect(page.getByText('10 / 20')).toBeVisible();

  await page.keyboard.press('ControlOrMeta+J');
  await page.keyboard.press('Shift+F8');
  await expect(treeRow(page, 'fox.bbmodel')).toHaveAttribute('aria-selected', 'true');
  await expect(problemDetails(page)).toBeVisible();

  await treeRow(page, 'wolf.bbmodel').click();
  await page.keyboard.press('F8');
  await expect(problemDetails(page).getByRole('button', { name: /idle · body/ })).toHaveAttribute(
    'aria-current',
    'true',
  );
  await expect(treeRow(page, 'wolf.bbmodel')).toHaveAttribute('aria-selected', 'true');
});

test('opens a long list on the next steps and its groups', async ({ page, project }) => {
  project.write(Object.fromEntries(['b', 'c', 'd', 'e', 'g'].map((name) => [`${name}.bbmodel`, modelWithMolang()])));
  await watching(page, 9);
  const steps = page.getByRole('group', { name: 'Next steps' });
  await expect(problemRows(page)).toHaveText([/zebra/, /ant/]);
  await expect(problemGroups(page)).toHaveText([/Molang.* 7 b, c, d/]);

  await problemGroups(page).click();
  await expect(page.getByRole('article', { name: 'Group details' })).toContainText('7 problems. Baking solves 7.');
  await page.keyboard.press('ArrowDown');
  await expect(treeRow(page, 'b.bbmodel')).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowLeft');
  await expect(problemRows(page)).toHaveText([/zebra/, /ant/]);

  await steps.getByLabel('Group problems').selectOption('By model');
  await expect(problemRows(page).nth(1)).toHaveText(/^\s*ant/);
  await steps.getByRole('button', { name: '1 needs you' }).click();
  await expect(problemRows(page)).toHaveText([/zebra/]);
  await steps.getByRole('button', { name: /^Baking solves/ }).click();
  await expect(steps).toContainText('Baking solved 8');
});

test('finds a problem by words, by filters and by a line from the console', async ({ page }) => {
  await page.keyboard.press('ControlOrMeta+Shift+M');
  await page.keyboard.type('gone');
  await expect(problemRows(page)).toHaveText([/ant/]);

  const search = page.getByLabel('Search problems');
  const line =
    '[09:14:02 WARN]: [FreeMinecraftModels] Failed to parse supposed number value 3x in animation run for model';
  await search.fill(`${line} wolf!`);
  await expect(problemRows(page)).toHaveText([/wolf/]);
  await expect(problemDetails(page)).toContainText('for model wolf!');
  await expect(page.getByText('These are in other files')).toBeHidden();
  await search.fill(`${line.replace('run', 'fox')} stranger!`);
  await expect(page.getByRole('note').filter({ hasText: 'These are in other files' })).toContainText('stranger');
  await expect(problemRows(page)).toHaveText([/fox/, /wolf/]);
  await page.getByRole('button', { name: 'This file' }).click();
  await expect(page.getByText('The filters hide 2 problems')).toBeVisible();
  await page.getByRole('button', { name: 'Clear the filters' }).click();
  await expect(problemRows(page)).toHaveText([/fox/, /wolf/]);
  await search.fill('Model ogre has an invalid hitbox!');
  await expect(page.getByText('That line means')).toContainText(/hitbox/i);

  await page.getByRole('button', { name: 'Clear the search' }).click();
  await page.getByRole('button', { name: 'Warnings: 3' }).click();
  await expect(problemRows(page)).toHaveText([/zebra/]);
  await page.getByRole('button', { name: 'Warnings: 3' }).click();
  await page.getByRole('button', { name: 'This file' }).click();
  await expect(problemRows(page)).toHaveText([/ant/]);
});

test('copies a problem, and explains its code', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await problemDetails(page).getByRole('button', { name: 'Copy problem' }).click();
  await expect(page.getByText('Copied the problem')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^ant.bbmodel: warning track-bone-missing/);

  await problemRows(page).filter({ hasText: 'ant' }).first().click({ button: 'right' });
  await page.getByRole('menuitem', { name: /^Explain/ }).click();
  await expect(page.getByRole('dialog', { name: 'Problem codes' }).getByRole('article')).toHaveText([
    /track-bone-missing/,
  ]);
});

test('mutes a code for a file or the project, and unmutes it', async ({ page, project }) => {
  const molang = page.locator('[data-code=keyframe-not-a-number]');
  await molang.first().click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Mute in fox' }).click();
  await expect(molang).toHaveText([/wolf/]);
  expect(project.read('project.diptych')).toMatch(/keyframe-not-a-number.*fault = "molang".*fox\.bbmodel/s);
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(molang).toHaveCount(2);

  await molang.first().click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Mute every fault of keyframe-not-a-number' }).click();
  await expect(molang).toHaveCount(0);
  expect(project.read('project.diptych')).not.toContain('fault');
  await page.getByLabel('Search problems').fill('Failed to parse supposed number value 3x');
  await expect(page.getByText('Problems of that kind are muted')).toBeVisible();
  await page.getByRole('button', { name: '1 muted' }).click();
  await page.getByRole('menuitem', { name: /^Unmute/ }).click();
  await expect(molang).toHaveCount(2);
});

test('marks what baking solves, and drops it once it is solved', async ({ page, project }) => {
  const molang = page.locator('[data-code=keyframe-not-a-number]');
  await expect(molang).toHaveText([/Bakeable/, /Bakeable/]);
  await expect(treeRow(page, 'fox.bbmodel').getByRole('img', { name: '1 warning' })).toBeVisible();

  await page.getByRole('switch', { name: 'Bake', exact: true }).click();
  await expect(problemRows(page)).toHaveText([/zebra/]);
  await expect(page.getByRole('group', { name: 'Next steps' })).toContainText('Baking solved 3');
  await expect(treeRow(page, 'fox.bbmodel').getByRole('img', { name: '1 warning' })).toBeHidden();
  expect(project.read('project.diptych')).toContain('bake = true');
});

test('opens the text of the file that a syntax error is in', async ({ page, project }) => {
  project.write({ 'fox.json': '{\n  "elements": [ oops', 'project.diptych': 'bake = false\nmute = [' });
  await page.locator('[data-code=sjson-syntax]').first().click();
  await expect(page.getByRole('textbox').filter({ hasText: 'mute = [' })).toBeVisible();

  await page.locator('[data-code=display-model-invalid]').click();
  await expect(page.getByRole('textbox').filter({ hasText: 'oops' })).toBeVisible();
  await expect(problemRows(page).and(page.locator('[aria-selected=true]'))).toHaveAttribute(
    'data-code',
    'display-model-invalid',
  );
});

test('turns baking on from a problem that it solves', async ({ page, project }) => {
  await page.locator('[data-code=keyframe-not-a-number]').first().click();
  await problemDetails(page).getByRole('button', { name: 'Turn on baking' }).click();
  await expect(problemRows(page)).toHaveText([/zebra/]);
  expect(project.read('project.diptych')).toContain('bake = true');
});

test('plays a state that stops on Bedrock alone', async ({ page, project }) => {
  const tracks = { body: [keyOf('position', 0, [0, 0, 0]), keyOf('position', 0.25, [0, 4, 0])] };
  const animations = [animationOf('idle', { tracks }), animationOf('walk', { tracks, length: 0.25, loop: 'once' })];
  project.write({ 'limp.bbmodel': modelOf({ animations }) });
  await page.locator('[data-code=loop-mode-differs]').filter({ hasText: 'limp' }).click();
  await page.getByRole('button', { name: 'Watch it happen' }).click();
  await expect(page.getByRole('tabpanel', { name: 'States' })).toContainText('walk, over');
});
