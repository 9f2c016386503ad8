import type { AnimationFrames } from '../../animation/frames';
import { cubeRadii, farthestFrame, reachOf } from '../../animation/reach';
import { clamp } from '../../base/math/scalar';
import { length } from '../../base/math/vector';
import type { Model } from '../../model/model';
import type { StateRules } from '../../server/states';
import type { Lean } from './lean';

/** In blocks: further than any client sees. */
const LARGEST_SIDE = 10_000;

/**
 * The box outside which a client stops drawing the entity, in blocks. It holds a sphere that no bone can leave
 * however it is turned, so it is right between ticks and during cross-fades too.
 */
export function visibleBounds(
  { bones }: Model,
  animations: readonly AnimationFrames[],
  states: StateRules,
  lean?: Lean,
): object {
  const moves = states.layered ? farthestTogether(animations, states) : animations;
  const { radius } = reachOf(bones, cubeRadii(bones), moves)[0]!;
  const leaning = radius + (lean ? 2 * length(lean.pivot) : 0);
  const side = clamp(Math.ceil((2 * leaning) / 16), 1, LARGEST_SIDE);
  return { visible_bounds_width: side, visible_bounds_height: side, visible_bounds_offset: [0, 0, 0] };
}

/** One frame that moves and grows each bone as much as any two of the animations do together, by their weights. */
function farthestTogether(animations: readonly AnimationFrames[], states: StateRules): AnimationFrames[] {
  const extremes = new Map<number, { travels: number[]; growths: number[] }>();
  for (const { animation, bones, duration } of animations) {
    const weight = states.weightOf(animation);
    for (const [bone, { position, scale = [] }] of bones) {
      const travel = position ? farthestFrame(position, duration) : 0;
      let growth = 1;
      for (const factor of scale) growth = Math.max(growth, Math.abs(1 + (factor - 1) * weight));
      const { travels = [0], growths = [1] } = extremes.get(bone) ?? {};
      extremes.set(bone, { travels: topTwo(travels, travel * Math.abs(weight)), growths: topTwo(growths, growth) });
    }
  }
  const bones = [...extremes].map(([bone, { travels, growths }]) => {
    const position = Float64Array.of(travels[0]! + travels[1]!, 0, 0);
    return [bone, { position, scale: Float64Array.of(growths[0]! * growths[1]!, 1, 1) }] as const;
  });
  return animations.slice(0, 1).map((frames) => ({ ...frames, duration: 1, bones: new Map(bones) }));
}

const topTwo = (values: number[], value: number): number[] => [...values, value].sort((a, b) => b - a).slice(0, 2);
