import { animationOf, keyOf } from '../support/models';
import { differingPixels, modelPictureOf, playhead } from './support/panes';
import { expect, test } from './support/studio';
import { swingingModel } from './support/swinging-model';

const raised = (name, fields) => animationOf(name, { tracks: { arm: [keyOf('rotation', 0, [0, 0, 70])] }, ...fields });

const panel = (page) => page.getByRole('tabpanel', { name: 'States' });
const press = (page, name) => panel(page).getByRole('button', { name, exact: true }).click();
const statusOf = (page) => page.getByLabel('Current state').getByRole('definition');
const requests = (page) => page.getByRole('list', { name: 'Requests' }).getByRole('listitem');

async function stepTo(page, tick) {
  await playhead(page).press('Home');
  for (let step = 0; step < tick; step++) await playhead(page).press('ArrowRight');
  await expect(playhead(page)).toHaveAttribute('aria-valuenow', String(tick));
}

test('in a scenario, an idle that is set to play once makes the panes part ways', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({
    'another.bbmodel': swingingModel(),
    'post.bbmodel': swingingModel({ animations: [raised('idle', { length: 0.5, loop: 'once' })] }),
    'post_2.scenario': 'ticks = 40',
  });
  await openStudio();
  await page.locator('[data-path="post_2.scenario"]').click();
  await expect(page.getByRole('combobox', { name: 'Model to play it on' })).toHaveValue('post.bbmodel');
  await expect(playhead(page)).toHaveAttribute('aria-valuemax', '40');
  const pictures = async () => [await modelPictureOf(page, 'Java'), await modelPictureOf(page, 'Bedrock')];

  await stepTo(page, 4);
  const together = await pictures();
  await playhead(page).press('Space');
  await expect(playhead(page)).toHaveAttribute('aria-valuenow', '40');
  const apart = await pictures();

  expect(differingPixels(together[0], apart[0]), 'Java keeps the arm up').toBe(0);
  expect(differingPixels(together[1], apart[1]), 'Bedrock drops it').toBeGreaterThan(1000);
  await expect(statusOf(page)).toHaveText(['idle, frame 9', '–', 'idle, over, at rest', '–']);
});

test('what is done to a model is explained, can be taken back, and is saved and replayed', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({
    'post.bbmodel': swingingModel({ animations: ['idle', 'walk', 'attack', 'wave'].map((name) => raised(name)) }),
  });
  await openStudio();
  await page.getByRole('tab', { name: 'States' }).click();
  await press(page, 'Spawn');
  await page.getByRole('button', { name: 'Pause' }).click();
  await stepTo(page, 1);

  await press(page, 'Walk');
  await stepTo(page, 3);
  await press(page, 'Prop script');
  await press(page, 'Play');
  await expect(statusOf(page)).toHaveText(['walk, frame 1', 'wave', 'walk, fading in', '–']);
  await stepTo(page, 4);
  await press(page, 'Die');
  await requests(page).first().getByRole('button', { name: 'Take this back' }).click();
  await press(page, 'Attack');
  await expect(requests(page).first()).toContainText(
    /swallowed\s+Attacks do nothing while the custom animation "wave"/,
  );

  await press(page, 'Save as a scenario');
  await page.getByRole('textbox', { name: 'File', exact: true }).fill('../escape');
  await expect(page.getByRole('button', { name: 'Save', exact: true })).toBeDisabled();
  await page.getByRole('textbox', { name: 'File', exact: true }).fill('tests/wave');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-path="tests/wave.scenario"]')).toBeVisible();
  expect(project.read('tests/wave.scenario').match(/tick = \d+ type = "\w+"/g)).toEqual([
    'tick = 1 type = "move"',
    'tick = 3 type = "play"',
    'tick = 4 type = "attack"',
  ]);

  await press(page, 'Spawn');
  await expect(requests(page)).toHaveCount(0);
  await press(page, 'Replay a scenario');
  await page.getByRole('menuitem', { name: 'tests/wave.scenario' }).click();
  await expect(requests(page).first()).toContainText('swallowed');
});

test.describe('in the smallest window', () => {
  test.use({ viewport: { width: 1024, height: 700 } });

  test('every control is in sight, and the gaze follows a drag', async ({ page, project, openStudio }) => {
    project.write({ 'post.bbmodel': swingingModel() });
    await openStudio();
    await page.getByRole('tab', { name: 'States' }).click();
    await expect(panel(page).getByRole('button', { name: 'Prop script' })).toBeInViewport({ ratio: 1 });

    await page.getByRole('slider', { name: 'Look round' }).hover({ position: { x: 1, y: 10 } });
    await page.mouse.down();
    await expect(requests(page).first()).toContainText('-180');
    await expect(requests(page).first()).toBeInViewport({ ratio: 1 });
  });
});
