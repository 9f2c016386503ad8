// Small projects in memory, and what a rename makes of them.
import { FileSet } from '#core/references/file-set';
import { ReferenceGraph } from '#core/references/graph';
import { planRename } from '#core/references/rename';
import { memoryHost } from '#test/support/host';
import { modelOf, pngOf } from '#test/support/models';
import { BOSS_TYPE, effectWith, modelPlaying, resourceOf } from '#test/support/references';

export const FOX = modelPlaying({ effect: 'spark', file: 'C:\\art\\spark.json' });
export const SPARKING = {
  'mobs/fox.bbmodel': FOX,
  'mobs/particles/spark.json': effectWith('textures/particle/glow'),
  'mobs/particles/glow.png': pngOf(),
};
export const TYPED = { 'types/boss.type': BOSS_TYPE, 'm.bbmodel': modelOf(), 'ogre.boss': `body = ${resourceOf('m')}` };

export const graphOf = (files) => new ReferenceGraph(new FileSet(Object.keys(files), memoryHost(files).files));

/** The plan's summary, and the project as the plan leaves it. */
export function rename(files, from, to) {
  const { summary, rewrites } = planRename(graphOf(files), from, to);
  const texts = new Map(rewrites.map(({ file, after }) => [file, Buffer.from(after).toString()]));
  const targets = new Map(summary.moved.map((move) => [move.from, move.to]));
  const after = Object.entries(files).map(([file, content]) => [targets.get(file) ?? file, texts.get(file) ?? content]);
  return { ...summary, targets: [...targets.values()], files: Object.fromEntries(after) };
}
