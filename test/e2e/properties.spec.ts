import AxeBuilder from '@axe-core/playwright';
import { modelOf } from '../support/models';
import { expect, test } from './support/studio';
import { problemRows, treeRow, watching } from './support/window';

const BOSS_TYPE = `extension = "boss"
export = { type = ":struct" fields = {
  title = { type = ":string" editor = { description = "Shown on the bar." } }
  health = { type = ":number" min = 1 max = 100 default = 20 editor = { suffix = "hearts" } }
  rank = { type = ":enum" cases = ["minion" "elite"] editor = { case_labels = { elite = "Elite guard" } } }
  facing = "core/types/rotation"
  glow = "core/types/color"
  body = { type = ":resource" extension = "bbmodel" }
  drops = { type = ":dict" value = ":number" editor = { itemLabel = "drop" } }
  id = { type = ":string" default = "fixed" editor = { isReadOnly = true } }
  secret = { type = ":string" editor = { showValue = false } }
  banner = { type = ":string" editor = { showLabel = false control = "Knob" } }
} }`;

const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function enter(page, name, text) {
  await box(page, name).fill(text);
  await page.keyboard.press('Enter');
}

test('a new type file gives a working editor without a restart', async ({ page, project, openStudio }) => {
  project.write({ 'mobs/fox.bbmodel': modelOf() });
  await openStudio();
  await watching(page, 1);
  project.write({ 'boss.type': BOSS_TYPE, 'ogre.boss': '// The first boss.\ntitle = "Ogre" // for now\n' });
  await treeRow(page, 'ogre.boss').click();

  await expect(box(page, 'Health')).toHaveValue('20');
  await expect(box(page, 'Id')).toBeDisabled();
  await expect(box(page, 'Secret')).toHaveCount(0);
  await expect(page.getByText('Banner', { exact: true })).toHaveCount(0);
  await expect(page.getByRole('note')).toHaveText('There is no control "Knob".');
  await page.getByText('Title', { exact: true }).hover();
  await expect(page.getByRole('tooltip')).toHaveText('Shown on the bar.');

  await enter(page, 'Title', '<b>Troll</b>');
  await enter(page, 'Health', '500');
  await expect(page.getByRole('alert')).toContainText('above its maximum of 100');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowUp');
  await page.getByRole('combobox', { name: 'Rank' }).selectOption({ label: 'Elite guard' });
  await enter(page, 'Facing Y', '90');
  await enter(page, 'Glow', '#ff0033');
  await button(page, 'Body: none').click();
  await page.getByRole('dialog').getByRole('textbox').fill('fox');
  await page.keyboard.press('Enter');
  await button(page, 'Add drop').click();
  await expect(box(page, 'Name of drop')).toBeFocused();
  await enter(page, 'Name of drop', 'gold coin');

  await expect.poll(() => project.read('ogre.boss')).toBe(`// The first boss.
title = "<b>Troll</b>" // for now
health = 21
rank = "elite"
facing = [0 1.57079633 0]
glow = { rgb = [1 0 0.2] }
body = { $resource_name = "mobs/fox" $resource_type = "bbmodel" }
drops = {
  "gold coin" = 0
}
`);

  project.write({ 'boss.type': BOSS_TYPE.replace('max = 100 default = 20', 'max = 10') });
  await expect(page.getByRole('alert')).toContainText('health is 21, above its maximum of 10');
  expect((await new AxeBuilder({ page }).include('.form').analyze()).violations).toEqual([]);
  await problemRows(page).filter({ hasText: 'above its maximum' }).click();
  await expect(box(page, 'Health')).toBeInViewport();
  await button(page, 'Reset Health').click();
  await expect(box(page, 'Health')).toHaveValue('1');
  await expect(problemRows(page).filter({ hasText: 'above its maximum' })).toHaveCount(0);
});

test('settings are made by their first edit, and undo and redo follow the keys', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({ 'fox.bbmodel': modelOf() });
  await openStudio();
  await watching(page, 1);
  await page.keyboard.press('ControlOrMeta+,');
  const settings = () =>
    expect.poll(() =>
      Promise.resolve()
        .then(() => project.read('project.diptych'))
        .catch(() => ''),
    );

  await enter(page, 'Pack id', 'mine');
  await enter(page, 'Particles per viewer', '50');
  await settings().toBe('format = 1\npackId = "mine"\nserver = { maxParticlesPerViewer = 50 }\n');
  await page.keyboard.press('ControlOrMeta+z');
  await settings().toBe('format = 1\npackId = "mine"\n');
  await expect(box(page, 'Particles per viewer')).toHaveValue('400');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(box(page, 'Particles per viewer')).toHaveValue('50');

  await button(page, 'Add profile').click();
  await enter(page, 'Name of profile', 'old');
  await button(page, 'Add setting').click();
  await page.getByRole('menuitem', { name: 'Oldest Java client' }).click();
  await page.getByRole('group', { name: 'old' }).getByRole('combobox').selectOption({ label: '1.21.4' });
  await settings().toContain('profiles = {\n  old = {\n    minecraft = "1.21.4"\n  }\n}');
});

test('a model’s .yml keeps its comments and unknown keys', async ({ page, project, openStudio }) => {
  const yml = '# From the server\nisEnabled: true\ntheirs: 1 # kept\nlore:\n- one\n- two\n';
  project.write({ 'fox.bbmodel': modelOf(), 'fox.yml': yml });
  await openStudio();
  await page.getByRole('tab', { name: 'Properties' }).click();
  await page.getByRole('switch', { name: 'Enabled' }).click();
  await button(page, 'Options for Line 2').click();
  await page.getByRole('menuitem', { name: 'Move up' }).click();
  await expect
    .poll(() => project.read('fox.yml'))
    .toBe(yml.replace('true', 'false').replace('one\n- two', 'two\n- one'));
  await expect(button(page, 'Options for Line 1')).toBeFocused();
});

test('a scenario’s events are added by kind', async ({ page, project, openStudio }) => {
  project.write({ 'a.scenario': 'events = [\n  { tick = 2 type = "stop" }\n]' });
  await openStudio();
  await treeRow(page, 'a.scenario').click();
  await page.getByRole('tab', { name: 'Properties' }).click();
  await page.getByRole('combobox', { name: 'Type' }).selectOption({ label: 'Kill' });
  await button(page, 'Add event').click();
  await page.getByRole('menuitem', { name: 'Play' }).click();
  await enter(page, 'Animation', 'open');
  await expect
    .poll(() => project.read('a.scenario'))
    .toBe('events = [\n  { tick = 2 type = "kill" }\n  { type = "play" animation = "open" }\n]');
});

test('the settings open in the file that holds them, whatever its letter case', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({ 'Project.Diptych': 'packId = "mine"\n' });
  await openStudio();
  await page.getByRole('button', { name: 'Project settings' }).click();
  await page.getByRole('switch', { name: 'Optimise' }).click();
  await expect.poll(() => project.read('Project.Diptych')).toBe('packId = "mine"\noptimize = true\n');
});
