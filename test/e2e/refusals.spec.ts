import { cubeOf, groupOf, modelOf } from '../support/models';
import { pane } from './support/panes';
import { expect, test } from './support/studio';

test('a pane says which file its client would not load, and why', async ({ page, project, openStudio }) => {
  const faces = { up: { uv: [0, 0, 17, 1], texture: '#0' } };
  const item = { textures: { 0: 'minecraft:block/stone' }, elements: [{ from: [0, 0, 0], to: [1, 1, 1], faces }] };
  project.write({ 'm.bbmodel': modelOf(), 'm.json': item });
  await openStudio();
  await pane(page, 'Java').getByText('1 file not loaded').hover();
  await expect(page.getByText(/Java does not load .*display\/m\.json, because a UV leaves/)).toBeVisible();
  await expect(pane(page, 'Bedrock')).not.toContainText('not loaded');

  project.write({ 'm.bbmodel': modelOf({ textures: [] }) });
  await expect(pane(page, 'Java')).toContainText(/A file does not load.*a UV leaves/s);
});

test('the editions’ panes say when the release refuses the model', async ({ page, project, openStudio }) => {
  const model = modelOf({
    elements: [cubeOf('a'), cubeOf('b')],
    outliner: [groupOf('arm', ['a']), groupOf('Arm', ['b'])],
  });
  project.write({ 'm.bbmodel': model, 'project.diptych': 'server = { release = "2.16" }' });
  await openStudio();
  for (const view of ['Java', 'Bedrock']) await expect(pane(page, view)).toContainText('the server refuses it');

  project.write({ 'project.diptych': 'server = { release = "2.10" }' });
  await expect(pane(page, 'Java')).not.toContainText('refuses');
});
