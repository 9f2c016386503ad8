import type { AnimationFrames } from '../../animation/frames';
import { cubeRadii, reachOf } from '../../animation/reach';
import { clamp } from '../../base/math/scalar';
import type { Model } from '../../model/model';

/** In blocks: further than any client sees. */
const LARGEST_SIDE = 10_000;

/**
 * The box outside which a client stops drawing the entity, in blocks. It holds a sphere that no bone can leave
 * however it is turned, so it is right between ticks and during cross-fades too.
 */
export function visibleBounds({ bones }: Model, animations: readonly AnimationFrames[]): object {
  const { radius } = reachOf(bones, cubeRadii(bones), animations)[0]!;
  const side = clamp(Math.ceil((2 * radius) / 16), 1, LARGEST_SIDE);
  return { visible_bounds_width: side, visible_bounds_height: side, visible_bounds_offset: [0, 0, 0] };
}
