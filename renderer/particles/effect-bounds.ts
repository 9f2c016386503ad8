import { perAxis } from '#core/base/math/vector';
import type { Box } from '#core/model/geometry';
import { PARTICLE_LIMITS } from '#core/particles/limits';
import { createParticles } from '#core/views/particles/create';
import { PIXELS_PER_BLOCK } from '#core/views/particles/key-bindings';
import { snapshot } from '#core/views/particles/snapshot';
import type { PlayRequest } from '#core/views/playback/playback';
import type { Preview } from '#core/views/preview';

const SAMPLED_TICKS = [1, 4, 9, 18, 35, 58];
/** The share of particles that may stray out of the picture on each side. */
const STRAYS = 0.04;

/** A box round the origin and most of the effect's first seconds, on either edition. */
export function effectBounds(preview: Preview, playRequest: PlayRequest): Box {
  const particles = (['java', 'bedrock'] as const).flatMap((view) => {
    const scene = createParticles(view, preview, playRequest);
    return SAMPLED_TICKS.flatMap((tick) =>
      scene?.seek(tick, PARTICLE_LIMITS.workPerTick) ? snapshot(scene.world) : [],
    );
  });
  const reach = (axis: number, side: number): number => {
    const edges = particles.map(({ position, size }) => side * position[axis]! + Math.max(...size) * PIXELS_PER_BLOCK);
    const edge = edges.sort((a, b) => b - a)[Math.floor(edges.length * STRAYS)] ?? 0;
    return side * Math.max(edge, PIXELS_PER_BLOCK / 4);
  };
  return { from: perAxis((axis) => reach(axis, -1)), to: perAxis((axis) => reach(axis, 1)) };
}
