import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { check, runCli } from '../../support/cli';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '../../support/models';
import { projectForTest, studioForTest } from '../../support/studio-client';

const named = (name, loop) =>
  modelOf({ animations: [animationOf(name, { loop, tracks: { body: [keyOf('rotation', 0, [10, 0, 0])] } })] });
const ONCE = `\uFEFF${JSON.stringify(named('idle', 'once'), null, '\t').replace('"length": 1', '"length": 1.00').replaceAll('\n', '\r\n')}`;
const LOOPING = ONCE.replace('"once"', '"loop"');
const RIDDEN = modelOf({
  outliner: [groupOf('body', ['box', groupOf('mount', []), groupOf('ir_lance', [])])],
  elements: [cubeOf()],
});

const fix = (project, ...flags) => runCli(project, ['fix', project.root, ...flags]);
const fixJson = async (project, ...flags) => JSON.parse((await fix(project, ...flags, '--json')).stdout);

it('shows a fix, makes it, and takes it back from the files that were not saved since', async () => {
  const project = projectForTest({ 'a.bbmodel': ONCE, 'b.bbmodel': ONCE, 'muted.bbmodel': ONCE });
  project.write({ 'project.diptych': 'mute = [{ code = "loop-mode-differs" file = "muted.bbmodel" }]' });
  expect((await fix(project, '--dry-run')).stdout).toContain('Loop mode of "idle": "once" → "loop"');
  expect(project.read('a.bbmodel')).toBe(ONCE);

  expect((await fix(project)).stdout).toMatch(/Fixed 2 problems in 2 files.*\nIf Blockbench has/);
  expect(['a', 'b', 'muted'].map((name) => project.read(`${name}.bbmodel`))).toEqual([LOOPING, LOOPING, ONCE]);
  expect(readdirSync(project.root)).toHaveLength(4);
  expect((await check(project)).diagnostics.filter(({ fixable }) => fixable)).toEqual([]);

  project.write({ 'b.bbmodel': `${LOOPING} ` });
  expect(await fixJson(project, '--undo')).toEqual({
    fixed: [{ code: 'loop-mode-differs', file: 'a.bbmodel' }],
    edited: ['a.bbmodel'],
    kept: ['b.bbmodel'],
  });
  expect([project.read('a.bbmodel'), project.read('b.bbmodel')]).toEqual([ONCE, `${LOOPING} `]);
}, 60_000);

it('converts one folder, takes a choice, and refuses what names nothing', async () => {
  const project = projectForTest({
    'new/horse.bbmodel': RIDDEN,
    'new/a.bbmodel': ONCE,
    'newer/horse2.bbmodel': RIDDEN,
    'w.bbmodel': named('walk', 'loop'),
  });
  expect(await fixJson(project, '--code', 'foreign-convention', '--file', '.\\new\\')).toMatchObject({
    fixed: [{ code: 'foreign-convention', file: 'new/horse.bbmodel' }],
    noEqual: [{ file: 'new/horse.bbmodel', what: 'ir_lance: a held item' }],
  });
  expect((await fixJson(project, '--choose', 'Add an empty "idle"')).edited).toEqual(['w.bbmodel']);
  for (const flags of [
    ['--code', 'loop-mode'],
    ['--file', 'old'],
    ['--choose', 'Anything'],
  ])
    expect((await fix(project, ...flags)).status).toBe(2);
}, 60_000);

it('lets the window plan, preview, apply and undo, and leaves a file alone that changed meanwhile', async () => {
  const project = projectForTest({ 'a.bbmodel': ONCE, 'b.bbmodel': ONCE });
  const { workspace } = await studioForTest(project);
  const plan = await workspace.planFixes(
    ['a', 'b'].map((name) => ({ code: 'loop-mode-differs', file: `${name}.bbmodel` })),
  );
  const previews = [await workspace.getPreview('a.bbmodel'), await workspace.getFixPreview(plan.id, 'a.bbmodel')];
  expect(previews.map(({ source }) => source.animations[0].loop)).toEqual(['once', 'loop']);

  project.write({ 'b.bbmodel': `${ONCE} ` });
  expect((await workspace.applyFixes(plan.id)).skipped).toEqual([
    { file: 'b.bbmodel', reason: 'It has changed since it was read.' },
  ]);
  expect([project.read('a.bbmodel'), project.read('b.bbmodel')]).toEqual([LOOPING, `${ONCE} `]);
  await expect(workspace.applyFixes(plan.id)).rejects.toThrow('out of date');

  expect(await workspace.getUndoableFixes()).toEqual(['a.bbmodel']);
  await workspace.undoFixes();
  expect([project.read('a.bbmodel'), await workspace.getUndoableFixes()]).toEqual([ONCE, []]);
}, 60_000);
