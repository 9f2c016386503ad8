import { expect, test } from 'vitest';
import { animationOf, keyOf } from '#test/support/models';
import { rigOf } from '#test/support/playback';
import { projectForTest, studioForTest } from '#test/support/studio-client';

const raisedBy = (molang) =>
  rigOf(
    { arm: {} },
    { animations: [animationOf('idle', { length: 0.1, tracks: { arm: [keyOf('position', 0, [0, molang, 0])] } })] },
  );

test('drift comes baked or not, tick by tick or in summary, and follows a save', async () => {
  const project = projectForTest({ 'a.bbmodel': raisedBy('1 + 2'), 'broken.bbmodel': '{' });
  const { workspace } = await studioForTest(project);
  const onJava = async (bake) => (await workspace.getDrift('a.bbmodel', { bake }))[0].ticks.java;
  expect(await Promise.all([onJava(false), onJava(true)])).toEqual([
    [3, 3],
    [0, 0],
  ]);

  const [summary] = await workspace.getDriftSummary('a.bbmodel');
  expect([summary.drift.java, summary.ticks]).toEqual([3, undefined]);
  for (const file of ['broken.bbmodel', '../elsewhere.bbmodel'])
    expect(await workspace.getDriftSummary(file)).toBeFalsy();

  project.write({ 'a.bbmodel': raisedBy('2 + 3') });
  await expect.poll(() => onJava(false), { timeout: 60_000 }).toEqual([5, 5]);
});

test('drift comes on top of a base, or alone', async () => {
  const json = raisedBy('v.height');
  json.variable_placeholders = 'v.height = 3';
  json.animations.push(animationOf('attack', { length: 0.1 }));
  const project = projectForTest({ 'a.bbmodel': json, 'project.diptych': 'server = { release = "2.16" }' });
  const { workspace } = await studioForTest(project);
  const attack = async (base) => (await workspace.getDrift('a.bbmodel', { bake: false, base }))[1].drift.java;
  expect([await attack(), await attack('idle'), await attack()]).toEqual([0, 3, 0]);
});
