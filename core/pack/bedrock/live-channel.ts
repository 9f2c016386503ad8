// Bedrock joins keys with Molang by straight lines, and the server by the author's curves. But at any tick every
// curve is a weighted sum of a few keys' values. So that sum is written as a key, on each tick where the weights bend.
import type { AnimationFrames, LiveChannel } from '../../animation/frames';
import type { Triple } from '../../animation/values';
import { round } from '../../base/math/scalar';
import { multiplied } from '../../base/math/vector';
import { KeyCurve } from '../../blockbench/curve';
import { BEDROCK_SIGNS, restValue, TICKS_PER_SECOND } from '../../model/animation';
import { molangFault } from '../../molang/inspect';
import type { Sampling } from '../../server/sampling';
import { type KeyScript, keyScript, scriptSum } from './key-script';

export type LiveKeys = [tick: number, value: (number | string)[]][];

/** Of one model's Molang keys. */
const MOST_CHARACTERS = 8_000_000;
const NEGLIGIBLE = 1e-9;

/** Stands in a curve for an expression, to find how much of it the curve takes. */
interface Probe {
  script: KeyScript;
  evaluate(): number;
}

/** A channel at one tick, in Bedrock's signs. */
interface Sum {
  constant: Triple;
  factors: Map<Probe, Triple>;
}

/** Writes the live channels of one model. */
export class LiveChannelWriter {
  private charactersLeft = MOST_CHARACTERS;

  constructor(private readonly sampling: Sampling) {}

  /** Gives nothing if the keys would be too long, or too deep for a client. The channel's frames must then do. */
  keysOf(live: LiveChannel, frames: AnimationFrames): LiveKeys | undefined {
    const keys: LiveKeys = [];
    if (this.charactersLeft < 0) return undefined;
    for (const [tick, sum] of bends(summing(live, frames, this.sampling), frames.duration)) {
      const value = [0, 1, 2].map((axis) => axisJson(sum, axis));
      const scripts = value.filter((each) => typeof each === 'string');
      for (const script of scripts) this.charactersLeft -= script.length;
      if (this.charactersLeft < 0 || scripts.some((script) => molangFault(script, 'bedrock'))) return undefined;
      keys.push([tick, value]);
    }
    return keys;
  }
}

function summing(
  live: LiveChannel,
  { animation, duration }: AnimationFrames,
  sampling: Sampling,
): (tick: number) => Sum {
  const loops = animation.loop === 'loop';
  const molang = sampling.keyCompiler!();
  const probes = new Map<string, Probe>();
  const touched = new Set<Probe>();
  let raised: Probe | undefined;
  const compile = (text: string): number | Probe => {
    const compiled = molang.compile(text);
    if (typeof compiled === 'number') return compiled;
    const probe: Probe = probes.get(text) ?? {
      script: keyScript(text, sampling.liveQueries, probes.size, loops ? undefined : (duration - 1) / TICKS_PER_SECOND),
      evaluate: () => (touched.add(probe), Number(probe === raised)),
    };
    probes.set(text, probe);
    return probe;
  };
  const signs = multiplied(live.signs, BEDROCK_SIGNS[live.channel]);
  const curve = new KeyCurve(live.keys, { signs, loops, exact: true, blank: restValue(live.channel) }, { compile });
  const sample = (tick: number, probe?: Probe): Triple => {
    const value: Triple = [0, 0, 0];
    raised = probe;
    curve.sample(tick / TICKS_PER_SECOND, value);
    return value;
  };
  return (tick) => {
    touched.clear();
    const constant = sample(tick);
    const factorsOf = (probe: Probe): Triple => sample(tick, probe).map((at, axis) => at - constant[axis]!) as Triple;
    return { constant, factors: new Map([...touched].map((probe) => [probe, factorsOf(probe)])) };
  };
}

/** The ticks that do not lie on the line between their neighbours. The last tick's sum stands after it. */
function* bends(sumAt: (tick: number) => Sum, duration: number): Generator<[number, Sum]> {
  let before = sumAt(0);
  yield [0, before];
  for (let tick = 1, sum = sumAt(1); tick < duration; tick++) {
    const after = tick + 1 < duration ? sumAt(tick + 1) : sum;
    if (!isMidway(before, sum, after)) yield [tick, sum];
    [before, sum] = [sum, after];
  }
}

function isMidway(...sums: [Sum, Sum, Sum]): boolean {
  const isStraight = ([a, b, c]: (Triple | undefined)[]): boolean =>
    [0, 1, 2].every((axis) => Math.abs((a?.[axis] ?? 0) - 2 * (b?.[axis] ?? 0) + (c?.[axis] ?? 0)) <= NEGLIGIBLE);
  const probes = sums.flatMap(({ factors }) => [...factors.keys()]);
  return (
    isStraight(sums.map(({ constant }) => constant)) &&
    probes.every((probe) => isStraight(sums.map(({ factors }) => factors.get(probe))))
  );
}

function axisJson({ constant, factors }: Sum, axis: number): number | string {
  const terms = [...factors]
    .map(([{ script }, factor]): [KeyScript, number] => [script, round(factor[axis]!, 7)])
    .filter(([, factor]) => factor !== 0);
  return terms.length === 0 ? round(constant[axis]!) : scriptSum(round(constant[axis]!), terms);
}
