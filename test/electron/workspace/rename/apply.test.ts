import { mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { allowedFoldersOf } from '#electron/workspace/disk/bounds';
import { applyRename } from '#electron/workspace/rename/apply';
import { planOnDisk, readReferences } from '#electron/workspace/rename/plan';
import { modelOf } from '#test/support/models';
import { BOSS_TYPE, resourceOf } from '#test/support/references';
import { projectForTest } from '#test/support/studio-client';
import { testUnlessWindows } from '#test/support/systems';

const BOSS = `body = ${resourceOf('m')}`;

function setUp(more = {}) {
  const files = {
    'boss.type': BOSS_TYPE,
    'a.boss': BOSS,
    'b.boss': BOSS,
    'm.bbmodel': modelOf(),
    'm.yml': '',
    ...more,
  };
  const project = projectForTest(files);
  const bounds = allowedFoldersOf(project.root);
  return {
    project,
    plan: (to, from = 'm.bbmodel') => planOnDisk(bounds, readReferences(bounds), from, to),
    apply: (plan) => applyRename(bounds, plan),
    listing: (folder = '') => readdirSync(project.path(folder)).sort(),
  };
}

describe('a rename on disk', () => {
  it('makes missing folders, and leaves nothing else behind', async () => {
    const { project, plan, apply, listing } = setUp();
    await apply(plan('x/y/n.bbmodel'));
    expect([listing(), listing('x/y')]).toEqual([
      ['a.boss', 'b.boss', 'boss.type', 'x'],
      ['n.bbmodel', 'n.yml'],
    ]);
    expect(project.read('b.boss')).toBe(`body = ${resourceOf('x/y/n')}`);
  });

  it('changes letter case alone', async () => {
    const { plan, apply, listing } = setUp();
    await apply(plan('M.bbmodel'));
    expect(listing().slice(0, 2)).toEqual(['M.bbmodel', 'M.yml']);
  });

  it('takes every step back when a file appears in the way', async () => {
    const { project, plan, apply, listing } = setUp();
    const planned = plan('n.bbmodel');
    project.write({ 'n.yml': 'mine' });
    const before = listing();
    await expect(apply(planned)).rejects.toThrow('Cannot change m.yml: n.yml exists already. Nothing was changed.');
    expect([listing(), project.read('a.boss'), project.read('n.yml')]).toEqual([before, BOSS, 'mine']);
  });

  it('removes the folders that it made when a later step fails', async () => {
    const { project, plan, apply, listing } = setUp();
    const planned = plan('x/y/n.bbmodel');
    rmSync(project.path('m.bbmodel'));
    await expect(apply(planned)).rejects.toThrow(/Nothing was changed/);
    expect(listing()).toEqual(['a.boss', 'b.boss', 'boss.type', 'm.yml']);
  });

  it('keeps an edit that was saved after the plan was made', async () => {
    const { project, plan, apply } = setUp();
    const planned = plan('n.bbmodel');
    project.write({ 'b.boss': `// new\n${BOSS}` });
    await expect(apply(planned)).rejects.toThrow(/another program/);
    expect([project.read('a.boss'), project.read('b.boss')]).toEqual([BOSS, `// new\n${BOSS}`]);
  });

  it.each(['models_disabled/', '.old/', '.m.bbmodel', 'built/'])(
    'refuses %s, which is no part of the project',
    (to) => {
      const { plan } = setUp({ 'built/report.json': '{}', 'built/FreeMinecraftModels.zip': '' });
      expect(() => plan(to)).toThrow(/would not be in the project/);
    },
  );

  it('refuses the place of an empty folder', () => {
    const { project, plan } = setUp();
    mkdirSync(project.path('n.bbmodel'));
    expect(() => plan('n.bbmodel')).toThrow(/exists already/);
  });

  it('refuses a folder that leads out of the project', () => {
    const { project, plan } = setUp();
    mkdirSync(project.out);
    symlinkSync(project.out, project.path('away'), 'junction');
    expect(() => plan('away/')).toThrow(/leads out of the project/);
  });

  testUnlessWindows('file links', 'refuses to move a link', () => {
    const { project, plan } = setUp();
    symlinkSync('a.boss', project.path('link.boss'));
    expect(() => plan('x/', 'link.boss')).toThrow(/is a link/);
  });
});
