import { effectOf, emitting, particleKeyOf, sparking, stream, thrown } from '../support/effects';
import { pane, playhead } from './support/panes';
import { expect, test } from './support/studio';

test('an effect’s drift stands beside the bones’, until baking ends it', async ({ page, project, openStudio }) => {
  const animations = [emitting('idle', [particleKeyOf(0.25, { locator: 'tip' })], { length: 2, loop: 'loop' })];
  const puff = { ...stream(), ...thrown([0, 1, 0], 0), particle_lifetime_expression: { max_lifetime: 1 } };
  project.write({ 'swing.bbmodel': sparking({}, { animations })[0], 'spark.json': effectOf(puff) });
  await openStudio();
  await expect(pane(page, 'Java')).toContainText(/drift 0 px\s*17 px/);
  await expect(page.getByRole('img', { name: 'Effect drift from Blockbench' })).toBeVisible();

  await page.getByRole('tab', { name: 'Animations' }).click();
  const details = page.getByRole('region', { name: 'Details of idle' });
  await details.getByRole('button', { name: 'spark, from 0.25 s' }).click();
  await expect(playhead(page)).toHaveAttribute('aria-valuenow', '5');
  await expect(details.getByRole('button', { name: 'Java sends an effect another way' })).toBeVisible();

  await page.getByRole('switch', { name: 'Bake' }).click();
  await expect(pane(page, 'Java before')).toContainText('17 px');
  await expect(pane(page, 'Java baked')).toContainText(/drift 0 px\s*0 px/);
});
