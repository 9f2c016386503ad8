// Random numbers for measuring an effect: the same in every view, and spread evenly over a few runs.
import { type Random, seededRandom } from '../../base/math/random';

/** The runs come in twos, and the second of each mirrors the first, so whatever is symmetric cancels within them. */
export const TWINS = 32;
/** Each round of this many twins covers the whole range by itself, so a measurement can stop after any round. */
export const TWINS_PER_ROUND = 4;

/** The views draw in different orders and numbers, so each stage counts its own draws. */
const STAGES = ['loop', 'script', 'creation', 'lifetime', 'emitter', 'birth', 'particle'] as const;
export type Stage = (typeof STAGES)[number];
/** Later draws of one stage repeat the first. */
const DRAWS_PER_STAGE = 64;

/** In one run, a given draw has the same value for every particle and every tick. */
export class EvenChance {
  /** From 0 to twice `TWINS`. */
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

/** A Latin hypercube's column: one value for each run, in an order that is unrelated to any other draw's. */
function evenValues(draw: number): number[] {
  const random = seededRandom(draw);
  const shuffled = (length: number): number[] =>
    Array.from({ length }, (_, value) => [random(), value] as const)
      .sort((a, b) => a[0] - b[0])
      .map(([, value]) => value);
  const rounds = TWINS / TWINS_PER_ROUND;
  const withinPart = Array.from({ length: TWINS_PER_ROUND }, () => shuffled(rounds));
  return Array.from({ length: rounds }, (_, round) =>
    shuffled(TWINS_PER_ROUND).flatMap((part) => {
      const low = (part * rounds + withinPart[part]![round]! + 0.5) / (2 * TWINS);
      return random() < 0.5 ? [low, 1 - low] : [1 - low, low];
    }),
  ).flat();
}
