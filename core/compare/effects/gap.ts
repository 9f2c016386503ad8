// How far apart two views put one key's particles, on average over the runs.
import { type Axis, length, perAxis } from '../../base/math/vector';
import { ROUNDS, RUNS_PER_ROUND } from '../../particles/engine/even-chance';
import type { Cue } from '../../particles/engine/world';
import { type Firing, type Tracer, WORK_PER_TICK, workOf } from './tracer';

/** A key as one view plays it. */
export interface TracedKey {
  tracer: Tracer;
  cue: Cue;
}

/** A mean within this many standard errors of nothing is chance, such as a ring that one view mirrors. */
const STANDARD_ERRORS = 4.5;
/** Fewer rounds say too little of their own error. */
const LEAST_ROUNDS = 4;
/** Enough for a few ticks of every run. */
const LEAST_WORK = 2_000_000;
/** In pixels. */
const NEGLIGIBLE = 0.01;

export interface Effort {
  /** From the key. */
  ticks: number;
  /** It is kept by cutting the runs short. A key that takes far more even so gets no figures. */
  work: number;
  /** The runs stop once the standard error is this part of the largest gap. */
  precision: number;
}

/** For each pair of keys, the pixels between their middles in each tick since the key. NaN unless both have particles. */
export function gapsBetween(
  pairs: readonly (readonly [TracedKey, TracedKey])[],
  firing: Firing,
  { ticks: wanted, work: share, precision }: Effort,
): number[][] {
  const keys = [...new Set(pairs.flat())];
  const hasChance = keys.some(({ tracer, cue }) => tracer.hasChance(cue));
  const [rounds, runsPerRound] = hasChance ? [ROUNDS, RUNS_PER_ROUND] : [1, 1];
  const work = Math.max(share, LEAST_WORK);
  const workPerRun = work / (rounds * runsPerRound * keys.length);
  const ticks = Math.min(wanted, Math.ceil(workPerRun / WORK_PER_TICK));
  const tracers = keys.map(({ tracer }) => tracer);
  // One tick of a heavy effect can take far more than a run's share.
  const workLimit = workOf(tracers) + 2 * work;
  const play = (run: number): Map<TracedKey, Float64Array> =>
    new Map(keys.map((key) => [key, key.tracer.trace(key.cue, firing, run, ticks, workPerRun)]));

  const gaps = pairs.map(() => new Gap(ticks));
  for (let round = 0; round < rounds; round++) {
    // An average of too few runs would pass chance off as drift.
    if (workOf(tracers) > workLimit) return pairs.map(() => []);
    const runs = Array.from({ length: runsPerRound }, (_, run) => play(round * runsPerRound + run));
    pairs.forEach(([a, b], i) => gaps[i]!.add(runs.map((middles) => [middles.get(a)!, middles.get(b)!])));
    if (gaps.every((gap) => gap.isNil || (round + 1 >= LEAST_ROUNDS && gap.isKnownTo(precision)))) break;
  }
  return gaps.map((gap) => gap.distances());
}

/** The differences between two views' middles, averaged over each round. `at` counts x, y and z of each tick. */
class Gap {
  /** In each tick: how many had particles in both views. */
  private readonly rounds: Uint32Array;
  private readonly runs: Uint32Array;
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;

  constructor(ticks: number) {
    this.rounds = new Uint32Array(ticks);
    this.runs = new Uint32Array(ticks);
    this.sums = new Float64Array(3 * ticks);
    this.squares = new Float64Array(3 * ticks);
  }

  add(round: readonly (readonly [Float64Array, Float64Array])[]): void {
    for (let at = 0; at < this.sums.length; at++) {
      let sum = 0;
      let count = 0;
      for (const pair of round) {
        const difference = pair[0][at]! - pair[1][at]!;
        if (Number.isNaN(difference)) continue;
        sum += difference;
        count++;
      }
      if (count === 0) continue;
      this.sums[at]! += sum / count;
      this.squares[at]! += (sum / count) ** 2;
      if (at % 3 > 0) continue;
      this.rounds[at / 3]!++;
      this.runs[at / 3]! += count;
    }
  }

  get isNil(): boolean {
    return this.squares.every((square) => square < NEGLIGIBLE ** 2);
  }

  isKnownTo(precision: number): boolean {
    const distances = this.distances();
    const largest = distances.reduce((most, pixels) => (pixels > most ? pixels : most), 0);
    const allowed = Math.max(NEGLIGIBLE, precision * largest);
    return this.sums.every((_, at) => Number.isNaN(distances[Math.floor(at / 3)]) || this.standardError(at) < allowed);
  }

  distances(): number[] {
    // The last few runs to have particles are too few to average.
    const quorum = Math.max(1, this.runs.reduce((a, b) => Math.max(a, b), 0) / 2);
    const along = (tick: number, axis: Axis): number => {
      const mean = Math.abs(this.sums[3 * tick + axis]! / this.rounds[tick]!);
      return mean > STANDARD_ERRORS * this.standardError(3 * tick + axis) ? mean : 0;
    };
    return Array.from(this.runs, (runs, tick) => (runs < quorum ? NaN : length(perAxis((axis) => along(tick, axis)))));
  }

  private standardError(at: number): number {
    const count = this.rounds[Math.floor(at / 3)]!;
    if (count < 2) return 0;
    return Math.sqrt(Math.max(0, this.squares[at]! - this.sums[at]! ** 2 / count) / (count - 1) / count);
  }
}
