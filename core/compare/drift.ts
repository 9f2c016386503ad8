import type { Channel } from '../model/animation';
import { placeLabel } from '../model/place-label';
import type { Code } from '../problems/catalogue';
import { BOTH, type Edition } from '../problems/entry';
import { formatTimes } from '../problems/wording';
import type { View } from '../views/playback/playback';

/** What is measured: Java from Blockbench, Bedrock from Blockbench, and Java from Bedrock. */
export const PAIRS = ['java', 'bedrock', 'editions'] as const;
export type Pair = (typeof PAIRS)[number];

export const PAIR_VIEWS: Readonly<Record<Pair, readonly [View, View]>> = {
  java: ['java', 'blockbench'],
  bedrock: ['bedrock', 'blockbench'],
  editions: ['java', 'bedrock'],
};

export const PAIR_LABELS: Readonly<Record<Pair, string>> = {
  java: 'Java from Blockbench',
  bedrock: 'Bedrock from Blockbench',
  editions: 'Java from Bedrock',
};

/** The farthest that any cube corner gets, in pixels. Null where a pair needs a Bedrock entity and there is none. */
export type Drift = Record<Pair, number | null>;

/** One bone's part in a cause of drift, at the moment when it does the most harm. */
export interface Culprit {
  code: Code;
  /** The one measured, or the base under it. */
  animation: string;
  bone: string;
  channel?: Channel;
  /** The times of the keys that are responsible, in seconds. A rest angle has none, and nor has IK. */
  keys: number[];
  /** That moment, in seconds. */
  time: number;
  /** The bone that it puts farthest out: its own, or one below it. */
  moves: string;
  /** How far it alone moves that bone. */
  pixels: number;
}

/** The particle key whose effect drifts most. */
export interface WorstEffect {
  effect: string;
  /** The key's, in seconds. */
  time: number;
  /** Whether that is in a player's hand. */
  held: boolean;
  /** None where only the bones that carry it drift. */
  causes: Code[];
}

/** This is the shape that `--json` prints. */
export interface AnimationDrift {
  name: string;
  index: number;
  drift: Drift;
  /** Where the largest of the three is. The bone goes by its name in the source, and is null if nothing drifts. */
  worst: { bone: string | null; tick: number };
  /** The largest first. */
  causes: Code[];
  /** The largest first. Only `explainDrift` looks for them. */
  culprits?: Culprit[];
  /**
   * The farthest that the middle of one key's particles gets, in pixels. Null where no key emits in both views of a pair.
   * Only `explainDrift` measures it, and only for an animation with particle keys.
   */
  effectDrift?: Drift;
  /** Absent if no effect drifts. */
  worstEffect?: WorstEffect;
}

export interface AnimationDriftByTick extends AnimationDrift {
  /** The drift in each tick. It is empty where `drift` is null. */
  ticks: Record<Pair, number[]>;
  /** The same for `effectDrift`. Particles that outlive an animation that does not loop are left out. */
  effectTicks?: Record<Pair, number[]>;
}

const CULPRITS_SHOWN = 3;

export type DriftLevel = 'same' | 'slight' | 'visible';

/** Up to a quarter of a pixel nobody can tell; past a whole one, anybody can. */
export const driftLevel = (pixels: number): DriftLevel => (pixels > 1 ? 'visible' : pixels > 0.25 ? 'slight' : 'same');

export const largestDrift = ({ java, bedrock, editions }: Drift): number =>
  Math.max(java ?? 0, bedrock ?? 0, editions ?? 0);

/** Nothing without an effect that emits in two views. */
export const largestEffectDrift = ({ effectDrift }: AnimationDrift): number | undefined =>
  effectDrift && PAIRS.some((pair) => effectDrift[pair] !== null) ? largestDrift(effectDrift) : undefined;

/** Of the bones and the effects, whichever is farther out. */
export const largestOfAll = (animation: AnimationDrift): number =>
  Math.max(largestDrift(animation.drift), largestEffectDrift(animation) ?? 0);

/** The editions that are noticeably far from Blockbench. Where only their distance from each other is, the farther. */
export function editionsThatDrift(animations: readonly AnimationDrift[]): Edition[] {
  const farthest = (edition: Edition): number =>
    animations.reduce((most, { drift }) => Math.max(most, drift[edition] ?? 0), 0);
  const noticeable = BOTH.filter((edition) => driftLevel(farthest(edition)) !== 'same');
  return noticeable.length > 0 ? noticeable : [farthest('bedrock') > farthest('java') ? 'bedrock' : 'java'];
}

/** Why an animation drifts, if it does so by enough to notice. */
export const noticeableCauses = ({ drift, causes }: AnimationDrift): Code[] =>
  driftLevel(largestDrift(drift)) === 'same' ? [] : causes;

/** Why its effects drift, if they do so by enough to notice. */
export const effectCauses = (animation: AnimationDrift): Code[] =>
  driftLevel(largestEffectDrift(animation) ?? 0) === 'same' ? [] : animation.worstEffect!.causes;

export function withoutTicks(animation: AnimationDrift): AnimationDrift {
  const { name, index, drift, worst, causes, culprits, effectDrift, worstEffect } = animation;
  return { name, index, drift, worst, causes, culprits, effectDrift, worstEffect };
}

/** Such as `thigh · rotation · keys at 0.25 and 0.5 s`. */
export function culpritLabel({ bone, channel, keys }: Culprit): string {
  const times = keys.length > 0 ? ` · ${keys.length > 1 ? 'keys' : 'key'} at ${formatTimes(keys)}` : '';
  return placeLabel({ bone, channel }) + times;
}

/** Such as `spark, from 0.4 s, in the hand`. */
export const worstEffectLabel = ({ effect, time, held }: WorstEffect): string =>
  `${effect}, from ${formatTimes([time])}${held ? ', in the hand' : ''}`;

/** Each cause that is worth explaining, with the few culprits that bring the most of it. */
export const culpritsByCause = (animation: AnimationDrift): [Code, Culprit[]][] =>
  noticeableCauses(animation).map((cause) => [
    cause,
    (animation.culprits ?? []).filter(({ code }) => code === cause).slice(0, CULPRITS_SHOWN),
  ]);

/** `0`, `0.04`, `2.5` or `31`, without a unit. */
export const formatDrift = (pixels: number): string =>
  String(Number(pixels.toFixed(pixels < 1 ? 2 : pixels < 10 ? 1 : 0)));
