import type { Refusal } from '../pack/refusal';
import type { Code } from '../problems/catalogue';
import {
  type AnimationDrift,
  type AnimationDriftByTick,
  driftLevel,
  effectCauses,
  noticeableCauses,
  type Pair,
} from './drift';
import type { Sketch } from './sketch';

/** The drift of a whole project. */
export interface Comparison {
  name: string;
  baked: boolean;
  models: ComparedModel[];
  unmeasured: UnmeasuredModel[];
}

export interface ComparedModel {
  id: string;
  file: string;
  animations: AnimationDriftByTick[];
  /** The files that a view did without. */
  refusals?: Refusal[];
  sketch?: Sketch;
}

export interface UnmeasuredModel {
  file: string;
  reason: string;
}

/** How many of the animations are more than a pixel out, for one pair of views. */
export const countVisible = (animations: readonly AnimationDrift[], pair: Pair): number =>
  animations.filter(({ drift }) => driftLevel(drift[pair] ?? 0) === 'visible').length;

/** The same for their effects. */
export const countVisibleEffects = (animations: readonly AnimationDrift[], pair: Pair): number =>
  animations.filter(({ effectDrift }) => driftLevel(effectDrift?.[pair] ?? 0) === 'visible').length;

/** Each cause with the number of animations that it affects, the commonest first. */
export function tallyCauses(animations: readonly AnimationDrift[]): [Code, number][] {
  const counts = new Map<Code, number>();
  for (const code of animations.flatMap((one) => [...noticeableCauses(one), ...effectCauses(one)]))
    counts.set(code, (counts.get(code) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
