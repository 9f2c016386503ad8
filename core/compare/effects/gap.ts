// How far apart two views put one key's particles, on average over the runs.
import { TWINS, TWINS_PER_ROUND } from '../../particles/engine/even-chance';
import type { Cue } from '../../particles/engine/world';
import type { Firing, Tracer } from './tracer';

/** A key as one view plays it. */
export interface TracedKey {
  tracer: Tracer;
  cue: Cue;
}

/** A mean within this many standard errors of nothing is chance, such as a ring that one view mirrors. */
const STANDARD_ERRORS = 4;
/** In pixels. Once the runs agree this well, more of them would change nothing. */
const SETTLED = 0.01;

/**
 * For each pair of keys, the distance between their middles in each tick since the key, in pixels. It is NaN unless both
 * have particles. `allowance` bounds the work: fewer runs are made, and then fewer ticks.
 */
export function gapsBetween(
  pairs: readonly (readonly [TracedKey, TracedKey])[],
  firing: Firing,
  ticks: number,
  allowance: number,
): number[][] {
  const keys = [...new Set(pairs.flat())];
  const workSoFar = (): number => keys.reduce((sum, { tracer }) => sum + tracer.work, 0);
  const workLimit = workSoFar() + allowance;
  const workPerRun = allowance / (2 * TWINS_PER_ROUND * keys.length);
  const hasChance = keys.some(({ tracer, cue }) => tracer.hasChance(cue));
  const gaps = pairs.map(() => new Gap(ticks));

  for (let twin = 0; twin < (hasChance ? TWINS : 1); twin++) {
    const runs = (hasChance ? [2 * twin, 2 * twin + 1] : [0]).map(
      (run) => new Map(keys.map((key) => [key, key.tracer.trace(key.cue, firing, run, ticks, workPerRun)])),
    );
    pairs.forEach(([a, b], i) => gaps[i]!.add(runs.map((middles) => [middles.get(a)!, middles.get(b)!])));
    const endsRound = (twin + 1) % TWINS_PER_ROUND === 0;
    if (endsRound && (workSoFar() > workLimit || gaps.every((gap) => gap.isSettled))) break;
  }
  return gaps.map((gap) => gap.distances());
}

/** The differences between two views' middles: their number in each tick, and their sums and squares on each axis. */
class Gap {
  private readonly counts: Uint32Array;
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;

  constructor(ticks: number) {
    this.counts = new Uint32Array(ticks);
    this.sums = new Float64Array(3 * ticks);
    this.squares = new Float64Array(3 * ticks);
  }

  /** Twin runs count as one, at their average. */
  add(runs: readonly (readonly [Float64Array, Float64Array])[]): void {
    for (let at = 0; at < this.sums.length; at++) {
      let [sum, count] = [0, 0];
      for (const [a, b] of runs) {
        if (Number.isNaN(a[at]! - b[at]!)) continue;
        sum += a[at]! - b[at]!;
        count++;
      }
      if (count === 0) continue;
      this.sums[at]! += sum / count;
      this.squares[at]! += (sum / count) ** 2;
      if (at % 3 === 0) this.counts[at / 3]!++;
    }
  }

  get isSettled(): boolean {
    return this.sums.every((_, at) => this.standardError(at) < SETTLED);
  }

  distances(): number[] {
    // The last few runs to have particles are too few to average.
    const enough = Math.max(1, 0.75 * this.counts.reduce((a, b) => Math.max(a, b), 0));
    const along = (at: number, count: number): number => {
      const mean = Math.abs(this.sums[at]! / count);
      return mean > STANDARD_ERRORS * this.standardError(at) ? mean : 0;
    };
    return Array.from(this.counts, (count, tick) =>
      count < enough ? NaN : Math.hypot(along(3 * tick, count), along(3 * tick + 1, count), along(3 * tick + 2, count)),
    );
  }

  private standardError(at: number): number {
    const count = this.counts[Math.floor(at / 3)]!;
    if (count < 2) return 0;
    return Math.sqrt(Math.max(0, this.squares[at]! - this.sums[at]! ** 2 / count) / (count - 1) / count);
  }
}
