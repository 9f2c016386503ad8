import { expect, test } from 'vitest';
import { runCli } from '#test/support/cli';
import { animationOf, groupOf, keyOf, modelOf } from '#test/support/models';
import { projectForTest, studioForTest } from '#test/support/studio-client';

const raisedBy = (y) =>
  modelOf({ animations: [animationOf('idle', { tracks: { body: [keyOf('position', 0, [0, y, 0])] } })] });

const FILES = {
  'project.diptych': 'mute = [{ code = "bone-name-clash" }]',
  'twins.bbmodel': modelOf({ outliner: [groupOf('Arm', ['box'], { rotation: [90, 0, 0] }), groupOf('arm', [])] }),
  'a/copy.bbmodel': modelOf(),
  'b/copy.bbmodel': modelOf(),
  'a/rival.bbmodel': modelOf(),
  'b/rival.bbmodel': raisedBy(1),
  'bare.bbmodel': modelOf({ textures: undefined }),
  'sway.bbmodel': raisedBy('q.anim_time'),
  'speed.bbmodel': raisedBy('q.ground_speed'),
  'typo.bbmodel': raisedBy('1,5'),
  'swimmer.bbmodel': modelOf({ animations: [animationOf('idle'), animationOf('Swim')] }),
};

const brief = (problems) => problems.map(({ file, code }) => `${file} ${code}`);

test('lists what an upgrade would change, and the studio gets the same', async () => {
  const project = projectForTest(FILES);
  const { status, stdout } = await runCli(project, ['check', project.root, '--upgrade-to', '2.16.0', '--json']);
  const { upgrade } = JSON.parse(stdout);
  expect([status, upgrade.from, upgrade.to]).toEqual([1, '2.10', '2.16']);
  expect(upgrade.lost.map(({ file, problems }) => [file, problems[0].code])).toEqual([
    ['b/rival.bbmodel', 'model-id-clash'],
    ['twins.bbmodel', 'bone-name-clash'],
  ]);
  expect(upgrade.gained.map(({ file }) => file)).toEqual(['bare.bbmodel']);
  expect(brief(upgrade.starts)).toEqual(['swimmer.bbmodel state-name-case']);
  expect(upgrade.changes).toMatchObject([
    { before: { fault: 'molang' }, after: { file: 'speed.bbmodel', fault: 'value-missing' } },
  ]);
  expect(brief(upgrade.stops)).toEqual(['a/copy.bbmodel model-id-clash', 'sway.bbmodel keyframe-not-a-number']);

  const { workspace } = await studioForTest(project);
  expect(await workspace.getUpgradeOutlook('2.16')).toEqual(upgrade);
  await expect(workspace.getUpgradeOutlook('newest')).rejects.toThrow('no version');

  const text = (await runCli(project, ['check', project.root, '--upgrade-to', '2.16'])).stdout;
  expect(text).toMatch(
    /^Would no longer load on 2\.16\n.*twins.*Would start.*Would stop.*2 models would no longer load/s,
  );
});

test('passes when nothing gets worse, and refuses what is no version', async () => {
  const project = projectForTest({ 'sway.bbmodel': raisedBy('q.anim_time') });
  const run = (version) => runCli(project, ['check', project.root, '--upgrade-to', version]);
  expect(await run('2.15')).toMatchObject({ status: 0, stdout: expect.stringContaining('1 problem would stop') });
  expect((await run('2.10')).stdout).toContain('nothing would change');
  expect((await run('latest')).status).toBe(2);
});
