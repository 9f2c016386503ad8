import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { whenAtRest } from '#electron/workspace/exports/following';
import { eventually, openLive } from '#test/support/live-project';
import { modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';

test('a save that deletes its file first ends the rest, and the next comes only once it is whole', async () => {
  const project = projectForTest({ 'm.bbmodel': modelOf() });
  const { live } = openLive(project);
  const rests = [];
  onTestFinished(whenAtRest(live, (disturbed) => rests.push({ disturbed, models: live.contents().models.length })));
  const seen = () => rests.map(({ disturbed, models }) => [disturbed.aborted, models]);
  await eventually(seen).toEqual([[false, 1]]);

  rmSync(project.path('m.bbmodel'));
  live.refresh();
  expect(seen()).toEqual([[true, 1]]);
  project.write({ 'm.bbmodel': modelOf() });
  await eventually(seen).toEqual([
    [true, 1],
    [false, 1],
  ]);
});
