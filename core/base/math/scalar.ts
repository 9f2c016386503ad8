export const RADIANS_PER_DEGREE = Math.PI / 180;

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
export const lerp = (from: number, to: number, t: number): number => from + (to - from) * t;

const POWERS_OF_TEN = [1, 10, 100, 1e3, 1e4, 1e5, 1e6];

/** Rounds for writing to a file. */
export function round(value: number, decimals = 4): number {
  const factor = POWERS_OF_TEN[decimals] ?? 10 ** decimals;
  // Adding 0 turns −0 into 0.
  return Math.round(value * factor) / factor + 0;
}

export const greatestCommonDivisor = (a: number, b: number): number => (b === 0 ? a : greatestCommonDivisor(b, a % b));
