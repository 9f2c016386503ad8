import { effectOf } from '../support/effects';
import { expect, test } from './support/studio';
import { treeRow } from './support/window';

test('an effect plays wherever it lies, and stops when its file is no longer one', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({ 'drafts/far.json': effectOf(), 'particles/glow.json': effectOf() });
  await openStudio();
  const pane = page.getByRole('group', { name: 'Bedrock pane' });
  await treeRow(page, 'drafts/far.json').click();
  await expect(pane).toBeVisible();

  await treeRow(page, 'particles/glow.json').click();
  project.write({ 'particles/glow.json': '{}' });
  await expect(page.getByText('This is not a particle effect')).toBeVisible();
  project.write({ 'particles/glow.json': effectOf() });
  await expect(pane).toBeVisible();
  project.write({ 'particles/glow.json': '{}' });
  await expect(page.getByText('This is not a particle effect')).toBeVisible();
  await expect(pane).toBeHidden();
});
