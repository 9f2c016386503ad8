import { animationOf, cubeOf, groupOf, modelOf } from '../support/models';
import { expect, test } from './support/studio';
import { problemRows, treeRow, watching } from './support/window';

test('shows what a mob has and what it plays on the project’s release, in the inspector and on its card', async ({
  page,
  project,
  openStudio,
}) => {
  const wolf = modelOf({
    elements: [cubeOf(), cubeOf('bounds', { from: [-4, 0, -4], to: [4, 24, 4] })],
    outliner: [groupOf('body', ['box', groupOf('m_seat', [])]), groupOf('hitbox', ['bounds'])],
    animations: ['idle', 'walk', 'attack.melee'].map((name) => animationOf(name)),
  });
  project.write({ 'wolf.bbmodel': wolf, 'stone.bbmodel': modelOf() });
  await openStudio();
  await watching(page, 2);
  await treeRow(page, 'wolf.bbmodel').click();
  const mob = page.getByRole('region', { name: 'As a mob' });
  await expect(mob).toContainText(
    /Hitbox\s*0.5×1.5×0.5\s*Name tag\s*none\s*Head\s*none\s*Seats\s*1.*Nothing plays for .*melee/s,
  );
  await expect(problemRows(page)).toHaveText([/no attack that is played/, /no name tag/]);

  project.write({ 'project.diptych': 'server = { release = "2.16.0" }' });
  await mob.getByRole('button', { name: 'attack.melee' }).click();
  await expect(page.getByRole('combobox', { name: 'Animation', exact: true }).locator(':checked')).toHaveText(
    'attack.melee',
  );
  await expect(page.locator('[data-code=mob-incomplete]')).toHaveCount(0);
  await treeRow(page, 'stone.bbmodel').click();
  await expect(mob).toBeHidden();

  await page.keyboard.press('ControlOrMeta+Shift+O');
  await expect(page.getByRole('img', { name: 'Attack: attack.melee' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Head: none' })).toHaveCount(1);
});
