import { renameSync } from 'node:fs';
import { animationOf, keyOf } from '../support/models';
import { chooseFromMenu, differingPixels, modelPictureOf, pictureOf, playhead } from './support/panes';
import { expect, test } from './support/studio';
import { swingingModel } from './support/swinging-model';

const open = (page, file) => page.locator(`[data-path="${file}"]`).click();
const press = (page, name) =>
  page.getByRole('tabpanel', { name: 'States' }).getByRole('button', { name, exact: true }).click();
const requests = (page) => page.getByRole('list', { name: 'Requests' }).getByRole('listitem');
const actions = (page) => requests(page).filter({ has: page.getByRole('button', { name: 'Take this back' }) });
const chooser = (page) => page.getByRole('combobox', { name: 'Animation', exact: true });
const chosen = (page) => chooser(page).locator('option:checked');
const carrier = (page) => page.getByRole('combobox', { name: 'What carries the model' });

async function takeBack(page, request) {
  await requests(page).filter({ hasText: request }).getByRole('button', { name: 'Take this back' }).click();
}

test('a recording outlasts an animation, a reload and a Spawn, and stays with its model', async ({
  page,
  project,
  openStudio,
}) => {
  const mob = swingingModel({ animations: ['idle', 'walk'].map((name) => animationOf(name)) });
  project.write({ 'a.bbmodel': mob, 'b.bbmodel': mob });
  await openStudio();
  await page.getByRole('tab', { name: 'States' }).click();
  await press(page, 'Spawn');
  await playhead(page).press('ArrowRight');
  for (const action of ['Walk', 'Jump', 'Attack']) await press(page, action);
  const expectAll = async () => {
    await expect(chosen(page)).toHaveText('Recording');
    await playhead(page).press('End');
    await expect(actions(page)).toHaveText([/Move along/, /Attack/, /Jump/, /Move along/]);
  };

  await playhead(page).press(']');
  await expect(chosen(page)).toHaveText('idle');
  await press(page, 'Back to the recording');
  await expectAll();
  await page.reload();
  await expectAll();
  await press(page, 'Spawn');
  await expect(requests(page)).toHaveCount(0);
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expectAll();

  await actions(page).last().getByRole('button', { name: 'Take this back' }).click();
  await expect(actions(page), 'without the walk').toHaveText([/Stand on the ground/, /Attack/, /Jump/]);

  await carrier(page).selectOption('Held item');
  await open(page, 'b.bbmodel');
  await expect(chosen(page)).toHaveText('idle');
  await expect(carrier(page)).toHaveValue('entity');
});

test('actions on an open scenario reach its file, and an animation leaves a way back', async ({
  page,
  project,
  openStudio,
}) => {
  const text = 'ticks = 300\nevents = [\n  // It lunges.\n  { tick = 0 type = "attack" }\n]\n';
  project.write({ 'a.bbmodel': swingingModel(), 'a.scenario': text });
  await openStudio();
  await open(page, 'a.scenario');
  await expect(requests(page)).toHaveText([/Attack/]);
  await press(page, 'Die');
  const dying = text.replace(']', '  { tick = 0 type = "kill" }\n]');
  await expect.poll(() => project.read('a.scenario')).toBe(dying);

  await chooser(page).selectOption('nod');
  await expect(playhead(page)).not.toHaveAttribute('aria-valuemax', '300');
  await chooser(page).selectOption('Scenario');
  await takeBack(page, 'Remove with');
  await expect.poll(() => project.read('a.scenario')).toBe(text);
  await playhead(page).press('ControlOrMeta+z');
  await expect.poll(() => project.read('a.scenario')).toBe(dying);

  // A drag is written when it ends, so only the keys can save this one.
  const gaze = page.getByRole('tabpanel', { name: 'States' }).locator('.gaze').getByRole('slider').first();
  await gaze.hover({ position: { x: 8, y: 8 } });
  await page.mouse.down();
  await expect(gaze).not.toHaveValue('0');
  expect(project.read('a.scenario')).toBe(dying);
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => project.read('a.scenario')).toContain('"look"');
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' }, viewport: { width: 1024, height: 700 } });

  test('scenarios and models take turns, and each starts playing', async ({ page, project, openStudio }) => {
    project.copySample();
    project.write({ 'mobs/brief.scenario': 'ticks = 2' });
    await openStudio();
    for (let round = 0; round < 2; round++) {
      await open(page, 'mobs/double_attack.scenario');
      await expect(playhead(page)).toHaveAttribute('aria-valuemax', '180');
      await open(page, 'mobs/ember_fox.bbmodel');
      await expect(chosen(page)).toHaveText('idle');
    }

    await open(page, 'mobs/brief.scenario');
    await expect(playhead(page)).toHaveAttribute('aria-valuenow', '2');
    await open(page, 'mobs/double_attack.scenario');
    await expect.poll(async () => Number(await playhead(page).getAttribute('aria-valuenow'))).toBeGreaterThan(2);
  });
});

test('every pane repeats in step with an animation that baking has lengthened', async ({
  page,
  project,
  openStudio,
}) => {
  const arm = [keyOf('rotation', 0, [0, 0, 0]), keyOf('rotation', 0.2, [0, 0, 90])];
  const animations = [animationOf('roll', { length: 0.2, loop: 'once', tracks: { arm } })];
  project.write({ 'a.bbmodel': swingingModel({ animations }), 'project.diptych': 'bake = true' });
  await openStudio();
  await page.getByRole('button', { name: 'Blockbench', exact: true }).click();
  await chooseFromMenu(page, 'Guides', 'Bones tinted by drift');
  await expect(playhead(page)).toHaveAttribute('aria-valuemax', /^[45]$/);
  const titles = ['Blockbench', 'Java before', 'Java baked', 'Bedrock before', 'Bedrock baked'];

  await playhead(page).press('ArrowRight');
  const first = [];
  for (const title of titles) first.push(await modelPictureOf(page, title));
  for (let step = 0; step < 2 * 5; step++) await playhead(page).press('ArrowRight');
  await expect(playhead(page)).toHaveAttribute('aria-valuenow', '1');
  for (const [index, title] of titles.entries()) {
    expect(differingPixels(first[index], await pictureOf(page, title)), title).toBe(0);
  }
});

test('a model that is renamed on disk keeps its camera, animation and playhead', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({ 'a.bbmodel': swingingModel() });
  await openStudio();
  await chooser(page).selectOption('nod');
  await chooseFromMenu(page, 'Camera', 'Look from the back');
  for (let step = 0; step < 3; step++) await playhead(page).press('ArrowRight');
  const before = await modelPictureOf(page, 'Java');

  renameSync(project.path('a.bbmodel'), project.path('b.bbmodel'));
  await expect(page.locator('[data-path="b.bbmodel"]')).toHaveAttribute('aria-selected', 'true');
  await expect(chosen(page)).toHaveText('nod');
  await expect(playhead(page)).toHaveAttribute('aria-valuenow', '3');
  expect(differingPixels(before, await modelPictureOf(page, 'Java'))).toBe(0);
});
