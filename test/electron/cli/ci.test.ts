import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build, check, put, runCli, ZIP } from '#test/support/cli';
import { installing } from '#test/support/install';
import { animationOf, modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';
import { testUnlessWindows } from '#test/support/systems';

const BROKEN = '{';
const WARNED = modelOf({ animations: [animationOf('Idle')] });
const utf16 = (text) => Buffer.from(`\uFEFF${text}\r\n`, 'utf16le');
const annotationsIn = (text) => text.split('\n').filter((line) => line.startsWith('::'));

function saved(project, content, name = 'baseline.json') {
  put(join(project.home, name), content);
  return ['--baseline', join(project.home, name)];
}
const printed = async (project, ...args) => (await runCli(project, [...args, '--json'])).stdout;
const checkText = (project, ...flags) => runCli(project, ['check', project.root, ...flags]);

test('only what a baseline lacks fails, is listed and stops a strict build', async () => {
  const project = projectForTest({ 'old.bbmodel': WARNED, 'bad.bbmodel': BROKEN });
  const flags = [...saved(project, await printed(project, 'check', project.root)), '--strict'];
  const first = await build(project, ...flags);
  expect(first).toMatchObject({ status: 0, written: true, sinceBaseline: [] });
  expect(first.codes).toContain('file-unreadable');
  expect(existsSync(join(project.out, ZIP))).toBe(true);

  project.write({ 'new.bbmodel': WARNED });
  const [text, second] = await Promise.all([checkText(project, ...flags), build(project, ...flags)]);
  expect(text).toMatchObject({ status: 1, stdout: expect.stringMatching(/new\.bbmodel[^]*The baseline holds [1-9]/) });
  expect(text.stdout).not.toMatch(/old\.bbmodel|bad\.bbmodel/);
  expect(second).toMatchObject({ status: 1, written: false });
  expect(second.sinceBaseline).toContainEqual({ code: 'state-name-case', file: 'new.bbmodel' });
});

test('a baseline works however it was saved', async () => {
  const project = projectForTest({ 'é.bbmodel': BROKEN, 'm.bbmodel': modelOf() });
  const text = await printed(project, 'check', project.root);
  const built = await printed(project, 'build', project.root, '--out', project.out);
  const pretty = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`;
  const ways = [pretty, utf16(text), text.normalize('NFD'), built, readFileSync(join(project.out, 'report.json'))];
  for (const way of ways) expect((await check(project, ...saved(project, way))).status).toBe(0);

  const garbled = await checkText(project, ...saved(project, utf16(text.replaceAll('é', '├⌐'))));
  expect(garbled).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('PowerShell may have garbled ├⌐.bbmodel'),
  });
});

test('a baseline that cannot be used names the cause', async () => {
  const project = projectForTest({ 'm.bbmodel': modelOf() });
  const cases = [
    [['--baseline', join(project.home, 'none.json')], 'it does not exist'],
    [saved(project, '', 'a'), 'it is empty'],
    [saved(project, '> models@1.0.0 check\n{}', 'b'), 'starts "> models@1.0.0 check'],
    [saved(project, '{"error":"no such folder"}', 'c'), 'a run that failed (no such folder)'],
    [saved(project, '{"models":[]}', 'd'), 'no list of "diagnostics"'],
  ];
  for (const [flags, cause] of cases)
    expect(await check(project, ...flags)).toMatchObject({ status: 2, error: expect.stringContaining(cause) });
});

test('among several projects, each is excused only its own problems', async () => {
  const project = projectForTest({ 'a/m.bbmodel': BROKEN, 'b/m.bbmodel': modelOf() });
  const both = ['build', project.path('a'), project.path('b'), '--out', project.out];
  const flags = saved(project, await printed(project, ...both));
  project.write({ 'b/m.bbmodel': BROKEN });
  expect(JSON.parse(await printed(project, ...both, ...flags)).builds.map(({ status }) => status)).toEqual([0, 1]);
  expect((await runCli(project, ['check', project.path('a'), ...flags])).status).toBe(0);
  expect((await check(project, ...flags)).error).toContain('it is of the projects a and b');

  const ofOne = saved(project, await printed(project, 'check', project.path('a')));
  expect(JSON.parse(await printed(project, ...both, ...ofOne)).error).toContain('it is of one project');
});

test('--severity shortens the text, and changes neither the status nor the JSON', async () => {
  const project = projectForTest({ 'm.bbmodel': WARNED, 'bad.bbmodel': BROKEN });
  const [warnings, errors, json] = await Promise.all([
    checkText(project, '--severity', 'warning'),
    checkText(project, '--severity', 'error'),
    check(project, '--severity', 'error'),
  ]);
  const marks = ({ stdout }) => [...new Set(stdout.match(/[✖▲•]/g))];
  expect([marks(warnings), marks(errors)]).toEqual([['✖', '▲'], ['✖']]);
  expect(json.codes).toContain('state-name-case');
  const strict = await checkText(projectForTest({ 'm.bbmodel': WARNED }), '--severity', 'error', '--strict');
  expect(strict).toMatchObject({ status: 1, stdout: expect.stringContaining('--severity leaves out') });
});

test('annotations give the line, and the path from the repository’s root, beside one JSON document', async () => {
  const project = projectForTest({ 'mobs/m.bbmodel': '{\n\n  oops' });
  mkdirSync(join(project.home, '.git'));
  const args = ['build', project.root, '--out', project.out, '--annotate', '--severity', 'error', '--json'];
  const { stdout, stderr } = await runCli(project, args, { env: { GITHUB_WORKSPACE: '' } });
  expect(JSON.parse(stdout).status).toBe(1);
  expect(annotationsIn(stderr)).toEqual([
    expect.stringMatching(
      /^::error file=models-under-test\/mobs\/m\.bbmodel,line=3,col=3,title=.*\(file-unreadable.*\)::/,
    ),
  ]);
});

testUnlessWindows('such names', 'names cannot end an annotation, or start another', async () => {
  const project = projectForTest({ '::a,b%0A\r\n::error::x.bbmodel': BROKEN });
  const env = { GITHUB_WORKSPACE: project.root };
  const { stdout } = await runCli(project, ['check', project.root, '--annotate', '--severity', 'error'], { env });
  const [only, ...others] = annotationsIn(stdout);
  expect(others).toEqual([]);
  expect(only).toContain('::error file=%3A%3Aa%2Cb%250A%0D%0A%3A%3Aerror%3A%3Ax.bbmodel,');
  expect(only).toContain(')::::a,b%250A%0D%0A::error::x.bbmodel: ');
});

test('a strict install goes ahead on what the baseline holds', async () => {
  const { project, server } = installing({ 'm.bbmodel': WARNED });
  const args = ['install', project.root, '--server', server.root, '--strict'];
  const held = await printed(project, ...args);
  expect(JSON.parse(held)).toMatchObject({ status: 1, written: false });
  expect(JSON.parse(await printed(project, ...args, ...saved(project, held)))).toMatchObject({
    status: 0,
    written: true,
  });
});
