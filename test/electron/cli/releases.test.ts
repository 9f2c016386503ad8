import { expect, test } from 'vitest';
import { build, check, readZip, runCli, ZIP } from '#test/support/cli';
import { animationOf, keyOf, modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';

const model = modelOf();
const on = (release) => ({ 'project.diptych': { server: { release } } });
const found = ({ diagnostics }) => diagnostics.map(({ file, code }) => `${file} ${code}`);

test('the flag comes before the setting, and the text says which release holds', async () => {
  const project = projectForTest({ 'm.bbmodel': model });
  const said = async (...args) => /^For FreeMinecraftModels (.*)$/m.exec((await runCli(project, args)).stdout)[1];
  expect(await said('check', project.root)).toMatch(/^2\.10, which is only the default/);
  project.write({ 'project.diptych': 'server = { release = 2.10 }' });
  const flag = ['--release', '2.16.0'];
  expect(
    await Promise.all([
      said('check', project.root),
      said('check', project.root, ...flag),
      said('build', project.root, '--out', project.out, ...flag),
      said('compare', project.root, ...flag),
      said('simulate', project.path('m.bbmodel'), '--view', 'java', ...flag),
    ]),
  ).toEqual(['2.10.', '2.16.0.', '2.16.0.', '2.16.0.', '2.16.0.']);
});

test('the flag reaches playback, and a cached conversion is not used for another release', async () => {
  const keys = [keyOf('position', 0, [0, 4, 0]), keyOf('glow', 0, [1, 1, 1])];
  const project = projectForTest({
    'm.bbmodel': modelOf({ animations: [animationOf('idle', { tracks: { body: keys } })] }),
  });
  const height = async (release) => {
    const args = ['simulate', project.path('m.bbmodel'), '--view', 'java', '--at', '0', '--release', release, '--json'];
    return JSON.parse((await runCli(project, args)).stdout).runs[0].ticks[0].bones.body[7];
  };
  expect([await height('2.10'), await height('2.15')]).toEqual([4, 0]);
  expect([(await check(project)).status, (await check(project, '--release', '2.15')).status]).toEqual([0, 1]);
});

test('a version without rules of its own says which stand in, and other text is refused', async () => {
  const project = projectForTest({ 'm.bbmodel': model });
  expect((await check(project, '--release', '2.14.3')).diagnostics).toMatchObject([
    { code: 'server-release-unknown', severity: 'info', message: expect.stringMatching(/2\.14\.3.*2\.15/) },
  ]);
  expect(await runCli(project, ['check', project.root, '--release', 'latest'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('2.16.0'),
  });
});

test('from 2.15 files with one id are all lost, unless they are exact copies', async () => {
  const project = projectForTest({
    ...on('2.15'),
    'a/fox.bbmodel': model,
    'b/Fox.BBMODEL': model,
    'owl.bbmodel': model,
    'owl.fmmodel': modelOf({ version: '5.0' }),
  });
  const built = await build(project);
  expect(built.models.map(({ file }) => file)).toEqual(['a/fox.bbmodel']);
  expect(found(built)).toEqual(['owl.bbmodel model-id-clash', 'owl.fmmodel model-id-clash']);
  expect(['fox', 'owl'].map((id) => readZip(project.out, ZIP).paths.some((path) => path.includes(id)))).toEqual([
    true,
    false,
  ]);

  const filesWith = async (...flags) => (await check(project, ...flags)).models.map(({ file }) => file);
  expect(await filesWith('--bake')).toEqual(['a/fox.bbmodel', 'owl.fmmodel']);
  expect(await filesWith('--release', '2.10')).toEqual(['b/Fox.BBMODEL', 'owl.fmmodel']);
});

test('from 2.15 litter draws no warning, a dotted model is passed over, and items are judged', async () => {
  const project = projectForTest({
    'models/m.bbmodel': model,
    'models/.bat.bbmodel': model,
    'models/Thumbs.db': '',
    'models/wand.yml': 'material: STICK\nscripts: [zap]\n',
    'elsewhere/sword.yml': 'material: STICK\nscripts: [zap]\n',
  });
  expect(found(await check(project))).toEqual(['models/Thumbs.db file-stray']);
  const later = await check(project, '--release', '2.15');
  expect(found(later)).toEqual(['models/.bat.bbmodel models-skipped', 'models/wand.yml item-skipped']);
  expect(later.models).toEqual([{ id: 'm', file: 'models/m.bbmodel' }]);
});
