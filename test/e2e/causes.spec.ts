import { animationOf, keyOf } from '../support/models';
import { playhead } from './support/panes';
import { expect, test } from './support/studio';
import { swingingModel } from './support/swinging-model';

test('a cause leads to the bone, time and curve that bring it', async ({ page, project, openStudio }) => {
  // The arm drifts most, but only because the body carries it. The body's liveliest curve is a sound one.
  const body = [
    keyOf('position', 0, [0, 0, 0]),
    keyOf('position', 1, [0, 30, 0]),
    keyOf('rotation', 0, [0, 0, 0]),
    keyOf('rotation', 0.6, [40, '10 + 10', 0]),
    keyOf('rotation', 1, [0, 0, 0]),
  ];
  project.write({ 'swing.bbmodel': swingingModel({ animations: [animationOf('idle', { tracks: { body } })] }) });
  await openStudio();
  await page.getByRole('tab', { name: 'Animations' }).click();
  const details = page.getByRole('region', { name: 'Details of idle' });
  await expect(details.getByRole('button', { name: 'arm, tick 12' })).toBeVisible();

  const culprit = details.getByRole('button', { name: /^body · rotation · key at 0\.6 s/ });
  const channel = page.getByRole('combobox', { name: 'Channel' });
  await culprit.click();
  await expect(playhead(page)).toHaveAttribute('aria-valuenow', '12');
  await expect(channel.locator(':checked')).toHaveText('Rotation Y');
  await expect(
    page.getByRole('region', { name: 'Timeline' }).locator('text.remark', { hasText: 'body' }),
  ).toBeVisible();

  await channel.selectOption({ label: 'Scale X' });
  await expect(channel.locator(':checked')).toHaveText('Scale X');
  await culprit.click();
  await expect(channel.locator(':checked')).toHaveText('Rotation Y');
});
