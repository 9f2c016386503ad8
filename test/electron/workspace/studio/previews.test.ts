import { expect, test } from 'vitest';
import { moving, turn } from '#test/core/bake/rigs';
import { effectOf } from '#test/support/effects';
import { eventually } from '#test/support/live-project';
import { animationOf, cubeOf, groupOf, modelOf } from '#test/support/models';
import { projectForTest, studioForTest } from '#test/support/studio-client';

test('thumbnails leave a broken model its last good preview', async () => {
  const others = Array.from({ length: 15 }, (_, i) => `m${i}.bbmodel`);
  const project = projectForTest(Object.fromEntries(['fox.bbmodel', ...others].map((file) => [file, modelOf()])));
  const { workspace } = await studioForTest(project);
  await workspace.getPreview('fox.bbmodel');
  project.write({ 'fox.bbmodel': '{' });
  await eventually(async () => (await workspace.getProject()).models[0].status).toBe('broken');

  for (const file of others) expect((await workspace.getThumbnailPreview(file)).source.file).toBe(file);
  expect(await workspace.getThumbnailPreview('fox.bbmodel')).toBeUndefined();
  expect((await workspace.getPreview('fox.bbmodel')).source.id).toBe('fox');
});

test('a window is told which files are effects, as they change on disk', async () => {
  const project = projectForTest({ 'far/a.json': effectOf(), 'far/b.json': {} });
  const { workspace } = await studioForTest(project);
  const effectFiles = async () => (await workspace.getProject()).effectFiles;
  expect(await effectFiles()).toEqual(['far/a.json']);
  project.write({ 'far/b.json': effectOf() });
  await eventually(effectFiles).toEqual(['far/a.json', 'far/b.json']);
});

test('whoever waits for a slow model gets the preview and the drift of its next save', async () => {
  const names = Array.from({ length: 130 }, (_, i) => `b${i}`);
  const slow = modelOf({
    elements: names.map((name) => cubeOf(name)),
    outliner: names.map((name) => groupOf(name, [name])),
    animations: [animationOf('slow', { length: 3600, tracks: { b0: [turn(0, ['q.anim_time', 0, 0])] } })],
  });
  const project = projectForTest({ 'm.bbmodel': slow, 'project.diptych': { bake: true } });
  const { workspace } = await studioForTest(project);
  const waiting = [workspace.getPreview('m.bbmodel'), workspace.getDriftSummary('m.bbmodel')];
  await workspace.getProject();
  project.write({ 'm.bbmodel': moving([turn(0, [10, 0, 0])]) });

  const [preview, drift] = await Promise.all(waiting);
  expect([preview.source.animations, drift]).toMatchObject([[{ name: 'idle' }], [{ name: 'idle' }]]);
});
