import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '../support/models';
import { expect, test } from './support/studio';

test('the inspector gives a model’s cost, before and after baking', async ({ page, project, openStudio }) => {
  const tracks = { body: [keyOf('position', 0, ['q.anim_time', 'math.sin(q.anim_time * 700)', 0])] };
  const names = ['body', 'ear', 'tail', 'nose'];
  const outliner = [groupOf('body', ['body', ...names.slice(1).map((name) => groupOf(name, [name]))])];
  const model = modelOf({
    elements: names.map((name) => cubeOf(name)),
    outliner,
    animations: [animationOf('idle', { length: 10, tracks })],
  });
  project.write({ 'm.bbmodel': model, 'project.diptych': 'bake = true' });
  await openStudio();
  await page.getByRole('tab', { name: 'Bones' }).click();
  const cost = page.getByRole('region', { name: 'Cost' });
  await expect(cost).toContainText(/Entities\s*4\s*Changing in idle\s*0 →\s*4\s+a tick/);
  await expect(cost).toContainText(/In the pack\s*[\d.]+ kB →\s*[\d.]+ kB/);
  await expect(cost).toContainText('Compact it: up to 3 of its 4 entities');

  await page.getByRole('tab', { name: 'Animations' }).click();
  await expect(page.getByRole('region', { name: 'Details of idle' })).toContainText(
    /Entities changing\s*0 →\s*4\s+a tick/,
  );
});
