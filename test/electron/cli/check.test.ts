import { symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '#core/files/limits';
import { check, put, runCli, startCli } from '#test/support/cli';
import { eventually } from '#test/support/live-project';
import { animationOf, keyOf, modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';
import { testUnlessWindows } from '#test/support/systems';

const model = modelOf();

test('finds models at any depth and in any case, and skips what the server keeps beside them', async () => {
  const skipped = ['.git', 'node_modules', 'models_disabled', 'imports', 'output', 'old-build'];
  const project = projectForTest({
    'Models/mobs/Fox.BBMODEL': model,
    'Models/mobs/._Fox.BBMODEL': 'left by macOS',
    'Models/.bat.bbmodel': model,
    'Models/owl.fmmodel': model,
    'old-build/report.json': {},
    'old-build/FreeMinecraftModels.zip': '',
    ...Object.fromEntries(skipped.map((folder) => [`${folder}/skipped.bbmodel`, model])),
  });
  expect(await check(project)).toMatchObject({
    status: 0,
    models: [
      { id: '.bat', file: 'Models/.bat.bbmodel' },
      { id: 'fox', file: 'Models/mobs/Fox.BBMODEL' },
      { id: 'owl', file: 'Models/owl.fmmodel' },
    ],
    diagnostics: ['imports', 'models_disabled', 'output'].map((file) => ({ code: 'models-skipped', file })),
  });
});

test.runIf(process.platform === 'linux')('a name that only Linux allows is read, or else reported', async () => {
  const project = projectForTest({ 'a:b.bbmodel': model, 'c\\d.bbmodel': model });
  writeFileSync(Buffer.from(project.path('café.bbmodel'), 'latin1'), '');
  expect(await check(project)).toMatchObject({
    models: [{ id: 'a_b' }, { id: 'c_d' }],
    diagnostics: [{ code: 'file-unreadable', message: expect.stringContaining('not UTF-8') }],
  });
});

test('a folder without models says so, and fails --strict', async () => {
  const project = projectForTest();
  expect(await runCli(project, ['check', project.root])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No readable .bbmodel'),
  });
  expect(await check(project, '--strict')).toMatchObject({ status: 1, codes: ['project-empty'] });
});

test('a mute neither hides a missing model nor ends in silence', async () => {
  const mute = [{ code: 'file-unreadable' }, { code: 'bone-flips', file: 'old.bbmodel' }];
  const project = projectForTest({ 'new.bbmodel': model, 'cut.bbmodel': '{', 'project.diptych': { mute } });
  expect(await check(project, '--strict')).toMatchObject({
    status: 0,
    diagnostics: [
      { code: 'mute-hides-absence', file: 'cut.bbmodel' },
      { code: 'mute-file-missing', places: [{ path: 'old.bbmodel' }] },
    ],
  });
});

test('a broken or oversized file is one error, and stops no other', async () => {
  const project = projectForTest({ 'cut.bbmodel': '{"meta":', 'good.bbmodel': model, 'huge.bbmodel': '' });
  truncateSync(project.path('huge.bbmodel'), LIMITS.fileBytes + 1);
  expect(await check(project)).toMatchObject({
    status: 1,
    models: [{ id: 'good' }],
    codes: ['file-unreadable', 'file-too-large'],
  });
});

test('an id clash names both files, and the later one ships', async () => {
  const { models, diagnostics } = await check(projectForTest({ 'a/fox.bbmodel': model, 'b/Fox.fmmodel': model }));
  expect(models).toEqual([{ id: 'fox', file: 'b/Fox.fmmodel' }]);
  expect(diagnostics).toMatchObject([
    { code: 'model-id-clash', message: expect.stringContaining('a/fox.bbmodel and b/Fox.fmmodel') },
  ]);
});

test('only an unknown kind of file inside a models folder is a stray', async () => {
  const files = { 'models/m.bbmodel': model, 'models/a/notes.txt': '', 'models/a/icon.PNG': '', 'README.md': '' };
  expect((await check(projectForTest(files))).diagnostics).toMatchObject([
    { code: 'file-stray', file: 'models/a/notes.txt' },
  ]);
});

test('serving the server’s own pack is one warning for the project, which --strict counts unless it is muted', async () => {
  const animated = modelOf({ animations: [animationOf('idle')] });
  const settings = 'server = { pack = "own" }';
  const project = projectForTest({ 'a.bbmodel': animated, 'b.bbmodel': animated, 'project.diptych': settings });
  expect(await check(project)).toMatchObject({
    status: 0,
    diagnostics: [{ code: 'server-pack-differs', file: 'project.diptych' }],
  });
  expect((await check(project, '--strict')).status).toBe(1);
  project.write({ 'project.diptych': `${settings} mute = [{ code = "server-pack-differs" }]` });
  expect(await check(project, '--strict')).toMatchObject({ status: 0, codes: [] });
});

test('a link out of the project is followed only with --allow-path', async () => {
  const project = projectForTest();
  const elsewhere = join(project.home, 'elsewhere');
  put(join(elsewhere, 'fox.bbmodel'), JSON.stringify(model));
  symlinkSync(elsewhere, project.path('shared'), 'junction');
  expect(await check(project)).toMatchObject({ status: 1, models: [], codes: ['path-not-allowed'] });
  expect(await check(project, '--allow-path', elsewhere)).toMatchObject({
    status: 0,
    models: [{ file: 'shared/fox.bbmodel' }],
  });
});

test.each([
  ['a missing folder', (root) => ['check', join(root, 'absent')], /absent: it does not exist/],
  ['an unknown version', (root) => ['check', root, '--minecraft', '1.8'], /1\.21\.4/],
  ['an unknown profile', (root) => ['check', root, '--profile', 'old'], /no profile "old"/],
  ['a mistyped flag', (root) => ['check', root, '--strikt'], /--strict/],
  ['an empty --out', (root) => ['build', root, '--out', ''], /path is empty/],
  ['a build without --out', (root) => ['build', root], /--out/],
])('%s is status 2 and one line', async (_, argsFor, reason) => {
  const project = projectForTest({ 'm.bbmodel': model });
  const { status, stdout, stderr } = await runCli(project, [...argsFor(project.root), '--json']);
  expect([status, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringMatching(reason)]]);
  expect(JSON.parse(stdout).error).toMatch(reason);
});

test('prints for a person by file, with a summary, in colour only when asked', async () => {
  const project = projectForTest({ 'b.bbmodel': '', 'a.bbmodel': '{\n  "meta" 1}', 'ok.bbmodel': model });
  const { stdout, stderr } = await runCli(project, ['check', project.root]);
  expect(stdout).toMatch(
    /^2 need you\.\n\na\.bbmodel\n {2}✖ error file-unreadable\n[^]*line 2[^]*\nb\.bbmodel\n[^]*\n3 models: 2 errors\.\n$/,
  );
  expect(stderr).toBe('');
  expect((await runCli(project, ['check', project.root], { env: { FORCE_COLOR: '1' } })).stdout).toContain('\x1b[31m');
});

test('leads a long list with the next steps and the kinds of problem', async () => {
  const molang = modelOf({
    animations: [animationOf('idle', { tracks: { body: [keyOf('position', 0, ['q.anim_time', 0, 0])] } })],
  });
  const files = Array.from({ length: 8 }, (_, i) => [`m${i}.bbmodel`, molang]);
  const project = projectForTest({ ...Object.fromEntries(files), 'z.bbmodel': '' });
  const { stdout } = await runCli(project, ['check', project.root]);
  expect(stdout.split('\n').slice(0, 6)).toEqual([
    'Baking solves 8 (--bake). 1 needs you.',
    '',
    expect.stringMatching(/^ {2}✖ {2}1 {2}The file cannot be read +file-unreadable$/),
    expect.stringMatching(/^ {2}▲ {2}8 .* keyframe-not-a-number: molang$/),
    '',
    'm0.bbmodel',
  ]);
});

testUnlessWindows('such names', 'escape codes in a name reach the terminal as text', async () => {
  const project = projectForTest({ '\x1b[2J\x9bfox.bbmodel': '' });
  const { stdout } = await runCli(project, ['check', project.root]);
  expect(stdout).toContain('\\u001b[2J\\u009bfox.bbmodel');
  expect(stdout).not.toContain('\x1b');
});

test('--watch prints a document after each change', async () => {
  const project = projectForTest({ 'm.bbmodel': '{' });
  const run = startCli(project, ['check', project.root, '--watch', '--json']);
  const problemCounts = () =>
    run.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line).diagnostics.length);
  await eventually(problemCounts).toEqual([1]);
  project.write({ 'm.bbmodel': model });
  await eventually(problemCounts).toEqual([1, 0]);
});

test('a problem names the settings file as it is spelled', async () => {
  const { diagnostics } = await check(projectForTest({ 'Project.Diptych': 'bake = 3' }));
  expect(diagnostics.find(({ code }) => code === 'data-invalid').file).toBe('Project.Diptych');
});
