// A graph's line comes from the engine that plays the effect.
import { type EffectReading, readEffect } from '#core/particles/effect/read';
import type { Extent } from './graph';

const SAMPLES = 96;

/** Evenly across the domain, and at each corner. */
export function samplesOver([least, most]: Extent, corners: readonly number[]): number[] {
  const even = Array.from({ length: SAMPLES + 1 }, (_, index) => least + ((most - least) * index) / SAMPLES);
  return [...new Set([...even, ...corners.filter((x) => x > least && x < most)])].sort((a, b) => a - b);
}

export const GRAPH_INPUT = 'variable.graph_input';

/** Has the engine read a part of an effect. Other variables are 0 there, and a random number is the middle one. */
export function readAlone(sections: object): EffectReading {
  const reading = readEffect({ particle_effect: sections }, 'bedrock');
  reading.scope.random = () => 0.5;
  return reading;
}
