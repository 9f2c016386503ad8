import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { check, runCli } from '../../support/cli';
import { cubeOf, modelOf } from '../../support/models';
import { projectForTest } from '../../support/studio-client';

const swordOf = (length) =>
  modelOf({ elements: [cubeOf('blade', { to: [1, length, 1] })], display: { gui: { rotation: [0, 0, 45] } } });
const fix = async (project, ...flags) =>
  JSON.parse((await runCli(project, ['fix', project.root, ...flags, '--json'])).stdout);

it('writes a display model, writes it again when the model changes, and takes both back', async () => {
  const project = projectForTest({ 'sword.bbmodel': swordOf(12), 'sword.yml': 'material: STICK' });
  const codes = async () => (await check(project)).diagnostics.map(({ code }) => code);
  expect((await fix(project)).edited).toEqual(['sword.json']);
  const first = project.read('sword.json');
  expect(await codes()).toEqual([]);

  project.write({ 'sword.bbmodel': swordOf(20) });
  expect(await codes()).toEqual(['display-model-stale']);
  await fix(project);
  expect(JSON.parse(project.read('sword.json')).elements[0].to).toEqual([9, 20, 9]);

  await fix(project, '--undo');
  expect(project.read('sword.json')).toBe(first);
  expect(await fix(project, '--undo')).toMatchObject({
    fixed: [{ code: 'held-display-missing', file: 'sword.bbmodel' }],
    edited: ['sword.json'],
  });
  expect(readdirSync(project.root)).toEqual(['sword.bbmodel', 'sword.yml']);
}, 60_000);

it.skipIf(process.platform === 'win32')(
  'leaves a broken link or a folder of that name alone, and goes on',
  async () => {
    const item = (name) => ({ [`${name}.bbmodel`]: swordOf(12), [`${name}.yml`]: 'material: STICK' });
    const project = projectForTest({ ...item('a'), ...item('b'), ...item('c'), 'c.json/note.txt': '' });
    symlinkSync('gone.json', join(project.root, 'a.json'));
    const { edited, skipped } = await fix(project);
    expect([edited, skipped.map(({ file }) => file)]).toEqual([['b.json'], ['a.json', 'c.json']]);
  },
  60_000,
);
