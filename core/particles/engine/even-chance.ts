// Random numbers for measuring an effect: the same in every view, and spread evenly over a few runs.
import { type Random, seededRandom } from '../../base/math/random';

/** The runs come in rounds. Each round covers the whole range of every draw, so a measurement can stop after any. */
export const ROUNDS = 16;
export const RUNS_PER_ROUND = 8;

/** The views draw in different orders and numbers, so each stage counts its own draws. */
const STAGES = ['loop', 'script', 'creation', 'lifetime', 'emitter', 'birth', 'particle'] as const;
export type Stage = (typeof STAGES)[number];
/** Later draws of one stage repeat the first. */
const DRAWS_PER_STAGE = 64;

/** In one run, a given draw has the same value for every particle and every tick. */
export class EvenChance {
  /** Counted through all the rounds. */
  run = 0;
  private first = 0;
  private drawn = 0;

  begin(stage: Stage): void {
    this.first = STAGES.indexOf(stage) * DRAWS_PER_STAGE;
    this.drawn = 0;
  }

  readonly random: Random = () => {
    const draw = this.first + (this.drawn++ % DRAWS_PER_STAGE);
    return (valuesByDraw[draw] ??= evenValues(draw))[this.run]!;
  };
}

const valuesByDraw: number[][] = [];

/**
 * A Latin hypercube's column: one value for each run, in an order that is unrelated to any other draw's. Every second
 * run mirrors the one before, so that what is symmetric cancels.
 */
function evenValues(draw: number): number[] {
  const random = seededRandom(draw);
  const shuffled = (length: number): number[] =>
    Array.from({ length }, (_, value) => [random(), value] as const)
      .sort((a, b) => a[0] - b[0])
      .map(([, value]) => value);
  const lowerParts = RUNS_PER_ROUND / 2;
  const withinPart = Array.from({ length: lowerParts }, () => shuffled(ROUNDS));
  return Array.from({ length: ROUNDS }, (_, round) =>
    shuffled(lowerParts).flatMap((part) => {
      const low = (part + (withinPart[part]![round]! + 0.5) / ROUNDS) / RUNS_PER_ROUND;
      return random() < 0.5 ? [low, 1 - low] : [1 - low, low];
    }),
  ).flat();
}
