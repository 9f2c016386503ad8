import { animationOf, groupOf, keyOf, modelOf } from '../support/models';
import { differingPixels, modelPictureOf, modelPixels, playhead } from './support/panes';
import { expect, test } from './support/studio';
import { swingingModel } from './support/swinging-model';
import { modelWithMolang, problemRows, statusBar, treeRow, watching } from './support/window';

const NEWEST = 'server = { release = "2.16" }';
const question = (page) => page.getByRole('region', { name: 'The server’s release' });
const releaseButton = (page) => statusBar(page).getByRole('button', { name: /^FMM/ });
const posed = (name, channel, values, fields = {}) =>
  animationOf(name, { tracks: { arm: [keyOf(channel, 0, values)] }, ...fields });

test('the release is asked for once, goes into the settings, and is switched in the status bar', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({ 'sway.bbmodel': modelWithMolang() });
  await openStudio();
  await expect(releaseButton(page)).toHaveText('FMM 2.10?');
  await expect(problemRows(page)).toHaveCount(1);
  await question(page).getByRole('button', { name: '2.16 or later' }).click();
  await expect(releaseButton(page)).toHaveText('FMM 2.16');
  await expect(question(page)).toBeHidden();
  await expect(problemRows(page)).toHaveCount(0);
  expect(project.read('project.diptych')).toContain('release = "2.16"');

  await releaseButton(page).click();
  await page.getByRole('menuitemcheckbox', { name: '2.12 or earlier' }).click();
  await expect(releaseButton(page)).toHaveText('FMM 2.10');
  await expect(problemRows(page)).toHaveCount(1);

  // As someone else who opens the project, and would rather not say.
  await page.evaluate(() => localStorage.clear());
  project.write({ 'project.diptych': 'bake = false' });
  await page.reload();
  await question(page).getByRole('button', { name: 'Don’t ask again' }).click();
  await page.reload();
  await watching(page, 1);
  await expect(question(page)).toBeHidden();
  expect(project.read('project.diptych')).toBe('bake = false');
});

test('before an upgrade, the models that would be lost come first, and the list follows a fix', async ({
  page,
  project,
  openStudio,
}) => {
  const withArms = (other) => modelOf({ outliner: [groupOf('Arm', ['box']), groupOf(other, [])] });
  project.write({
    'project.diptych': 'server = { release = "2.10.1" }',
    'a_sway.bbmodel': modelWithMolang(),
    'swimmer.bbmodel': modelOf({ animations: [animationOf('idle'), animationOf('Swim')] }),
    'twins.bbmodel': withArms('arm'),
  });
  await openStudio();
  const dialog = page.getByRole('dialog', { name: 'Before an upgrade' });
  const sections = dialog.getByRole('heading', { name: /^Would/ });
  await releaseButton(page).click();
  await page.getByRole('menuitem', { name: 'Before an upgrade' }).click();
  await expect(sections).toHaveText([/no longer load\s+1/, /start going wrong\s+1/, /stop going wrong\s+1/]);
  await expect(dialog.getByRole('listitem')).toContainText(['twins', 'swimmer', 'a_sway']);

  project.write({ 'twins.bbmodel': withArms('leg') });
  await expect(sections).toHaveText([/start going wrong/, /stop going wrong/]);
  await dialog.getByRole('button', { name: 'swimmer.bbmodel' }).click();
  await expect(treeRow(page, 'swimmer.bbmodel')).toHaveAttribute('aria-selected', 'true');
  expect(project.read('project.diptych')).toContain('2.10.1');

  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.type('upgrade');
  await page.keyboard.press('Enter');
  await dialog.getByRole('combobox').selectOption({ label: '2.13 to 2.15' });
  await expect(sections).toHaveText([/stop going wrong/]);
  await dialog.getByRole('button', { name: 'Switch to 2.15' }).click();
  await expect(releaseButton(page)).toHaveText('FMM 2.15');
});

test('a mob swims, is steered and hides a bone, with a lane for each layer', async ({ page, project, openStudio }) => {
  const names = ['idle', 'walk', 'attack', 'idle.swim', 'idle.ride'];
  project.write({
    'project.diptych': NEWEST,
    'post.bbmodel': swingingModel({ animations: names.map((name) => posed(name, 'rotation', [0, 0, 20])) }),
  });
  await openStudio();
  const panel = page.getByRole('tabpanel', { name: 'States' });
  const press = (name) => panel.getByRole('button', { name, exact: true }).click();
  const lane = (name) => page.getByRole('img', { name, exact: true }).locator('text');
  const java = page.getByLabel('Current state').getByRole('definition').first();
  const step = async (ticks) => {
    for (let tick = 0; tick < ticks; tick++) await playhead(page).press('ArrowRight');
  };
  await page.getByRole('tab', { name: 'States' }).click();
  await press('Spawn');
  await page.getByRole('button', { name: 'Pause' }).click();
  await playhead(page).press('Home');

  await step(2);
  await press('Swim');
  await press('Attack');
  await expect(java).toHaveText('idle.swim, 10% faded in + attack, frame 0');
  await expect(page.getByRole('list', { name: 'Requests' })).toContainText('Float');
  await step(30);
  await press('Steer');
  await expect(lane('Base')).toHaveText(['idle', 'idle.swim', 'idle.ride']);
  await expect(lane('Action')).toHaveText(['attack']);
  await expect(lane('Fade')).toHaveText(['from idle', 'from idle.swim']);

  const whole = modelPixels(await modelPictureOf(page, 'Java'));
  await press('Hide…');
  await page.getByRole('menuitemcheckbox', { name: 'arm' }).click();
  await step(1);
  await expect.poll(async () => modelPixels(await modelPictureOf(page, 'Java'))).toBeLessThan(0.9 * whole);

  project.write({ 'project.diptych': 'server = { release = "2.10" }' });
  await expect(lane('States').first()).toHaveText('idle');
  await expect(panel.getByRole('button', { name: 'Swim', exact: true })).toBeHidden();
});

test('an animation plays on top of a state, and drifts with it', async ({ page, project, openStudio }) => {
  // The server cannot read the second number, so `walk` drifts by 4 px, and so does whatever lies on it.
  const walk = posed('walk', 'position', [3, 'math.ease_in_quad(4, 4, 0)', 0]);
  project.write({
    'project.diptych': NEWEST,
    'post.bbmodel': swingingModel({ animations: [posed('wave', 'rotation', [0, 0, 20]), walk] }),
  });
  await openStudio();
  await page.getByRole('combobox', { name: 'Animation', exact: true }).selectOption({ label: 'wave' });
  const driftLane = page.getByRole('img', { name: 'Drift from Blockbench' });
  await expect(driftLane).toContainText('At most 0 px');
  const alone = await modelPictureOf(page, 'Java');

  await page.getByRole('combobox', { name: 'On top of' }).selectOption({ label: 'on walk' });
  await expect(driftLane).toContainText('At most 4 px');
  await expect.poll(async () => differingPixels(alone, await modelPictureOf(page, 'Java'))).toBeGreaterThan(100);

  project.write({ 'project.diptych': 'server = { release = "2.10" }' });
  await expect(page.getByRole('combobox', { name: 'On top of' })).toBeHidden();
  await expect(driftLane).toContainText('At most 0 px');
});
