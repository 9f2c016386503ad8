import { expect, test } from 'vitest';
import { allowedFoldersOf } from '#electron/workspace/disk/bounds';
import { applyRename } from '#electron/workspace/rename/apply';
import { planOnDisk, readReferences } from '#electron/workspace/rename/plan';
import { snapshotOf } from '#test/support/cli';
import { projectForTest } from '#test/support/studio-client';

const SHAPES = {
  'shape.type': 'export = ":interface"',
  'box.type': 'export = { type = ":struct" implements = { shape = true } fields = { inside = "shape" } }',
  'scene.type': 'extension = "scene" export = { type = ":struct" fields = { outer = "box" } }',
  'z.scene': 'outer = { inside = { type = "box" } }',
};

function setUp(from, to) {
  const project = projectForTest(SHAPES);
  project.copySample();
  const bounds = allowedFoldersOf(project.root);
  return { bounds, plan: () => planOnDisk(bounds, readReferences(bounds), from, to) };
}

test.each([
  ['wands/star_wand.bbmodel', 'items/staff.bbmodel'],
  ['mobs/particles/dust.particle.json', 'mobs/smoke.json'],
  ['mobs/particles/dust.png', 'mobs/smoke.png'],
  ['box.type', 'crate.type'],
])('wherever a crash stops the rename of %s, the same rename finishes it', async (from, to) => {
  const whole = setUp(from, to);
  const { rewrites, moves } = whole.plan();
  await applyRename(whole.bounds, { rewrites, moves });
  expect(rewrites).not.toEqual([]);

  for (let done = 1; done < rewrites.length + moves.length; done++) {
    const { bounds, plan } = setUp(from, to);
    const moved = Math.max(0, done - rewrites.length);
    await applyRename(bounds, { rewrites: rewrites.slice(0, done), moves: moves.slice(0, moved) });
    await applyRename(bounds, plan());
    expect(snapshotOf(bounds.root), `after ${done} steps`).toEqual(snapshotOf(whole.bounds.root));
  }
});
