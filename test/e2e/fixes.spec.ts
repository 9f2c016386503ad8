import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '../support/models';
import { expect, test } from './support/studio';
import { problemDetails, problemGroups, treeRow, watching } from './support/window';

const tracks = { body: [keyOf('position', 0, [0, 0, 0]), keyOf('position', 0.25, [0, 4, 0])] };
const limping = modelOf({ animations: [animationOf('idle', { tracks, length: 0.25, loop: 'once' })] });

test('fixes a problem, a group and the project after showing the change, and takes it back', async ({
  page,
  project,
  openStudio,
}) => {
  const miscased = modelOf({ animations: [animationOf('Idle', { tracks })] });
  project.write({ 'a.bbmodel': limping, 'b.bbmodel': limping, 'c.bbmodel': limping, 'd.bbmodel': miscased });
  const original = project.read('a.bbmodel');
  await openStudio();
  await watching(page, 4);
  const dialog = page.getByRole('dialog');
  const loops = page.locator('[data-code=loop-mode-differs]');

  await loops.first().click();
  await problemDetails(page).getByRole('button', { name: 'Fix…' }).click();
  await expect(dialog.getByRole('region', { name: 'Changes to a.bbmodel' })).toContainText(/idle.*once.*loop/is);
  await expect(dialog).toContainText('If Blockbench has');
  await expect(dialog.getByRole('group', { name: 'Bedrock before pane' })).toBeVisible();
  const picture = () => dialog.getByRole('group', { name: 'Bedrock after pane' }).screenshot();
  const atStart = await picture();
  await dialog.getByRole('button', { name: 'Play idle' }).click();
  await expect.poll(async () => (await picture()).equals(atStart)).toBe(false);
  await dialog.getByRole('button', { name: 'Pause idle' }).click();
  expect(project.read('a.bbmodel')).toBe(original);
  await dialog.getByRole('button', { name: 'Change 1 file' }).click();
  await expect(loops).toHaveCount(2);
  expect(project.read('a.bbmodel')).toBe(original.replace('"once"', '"loop"'));
  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.type('Undo the last fix');
  await page.keyboard.press('Enter');
  await expect(loops).toHaveCount(3);
  expect(project.read('a.bbmodel')).toBe(original);

  await problemGroups(page).click();
  await page.getByRole('button', { name: 'Fix 3…' }).click();
  await expect(dialog.getByRole('button', { name: 'Change 3 files' })).toBeEnabled();
  const savedSince = `${original}\n`;
  project.write({ 'c.bbmodel': savedSince });
  await dialog.getByRole('button', { name: 'Change 3 files' }).click();
  await expect(page.getByText('Left c.bbmodel alone')).toBeVisible();
  expect(project.read('c.bbmodel')).toBe(savedSince);

  await page.getByRole('button', { name: 'Fix solves 2' }).click();
  await dialog.getByRole('button', { name: 'Change 2 files' }).click();
  await expect(page.getByText('No problems', { exact: true })).toBeVisible();
});

test('converts a folder from another engine, asks where there are several answers, and lists what has no equal', async ({
  page,
  project,
  openStudio,
}) => {
  const foreign = modelOf({
    elements: [cubeOf(), cubeOf('seat')],
    outliner: [groupOf('body', ['box', groupOf('mount', ['seat']), groupOf('ir_sword', [])])],
    animations: ['idle', 'attack_bite', 'attack_claw'].map((name) => animationOf(name, { tracks })),
  });
  project.write({ 'old/horse.bbmodel': foreign, 'older/mule.bbmodel': foreign });
  const original = project.read('older/mule.bbmodel');
  await openStudio();
  await watching(page, 2);
  await treeRow(page, 'old').click({ button: 'right' });
  await page.getByRole('menuitem', { name: /^Convert from ModelEngine/ }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('region', { name: 'No equal' })).toContainText('ir_sword');
  await dialog.getByLabel('Answer for horse').selectOption({ index: 2 });
  await expect(dialog.getByRole('region', { name: 'Changes to old/horse.bbmodel' })).toContainText('attack_claw');
  await dialog.getByRole('button', { name: 'Change 1 file' }).click();
  await expect(dialog).toBeHidden();
  expect(project.read('old/horse.bbmodel')).toContain('"m_mount"');
  expect(JSON.parse(project.read('old/horse.bbmodel')).animations.map(({ name }) => name)).toEqual([
    'idle',
    'attack_bite',
    'attack',
  ]);
  expect(project.read('older/mule.bbmodel')).toBe(original);
});
