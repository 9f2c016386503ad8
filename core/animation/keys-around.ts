import type { Key } from '../model/animation';

/** In seconds. Blockbench saves times to about four decimals. */
const SAME_TIME = 1e-3;

/** The keys that give a channel its value at a time: those at that time, or else the nearest on each side. */
export function keysAround(keys: readonly Key[], time: number): Key[] {
  const at = keys.filter((key) => Math.abs(key.time - time) < SAME_TIME);
  if (at.length > 0) return at;
  return [keys.findLast((key) => key.time < time), keys.find((key) => key.time > time)].filter((key) => !!key);
}

/** Each once, and none that is malformed. */
export const timesOf = (keys: readonly Key[]): number[] =>
  [...new Set(keys.map(({ time }) => time))].filter(Number.isFinite);
