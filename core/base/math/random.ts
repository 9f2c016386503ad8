/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** The same seed gives the same numbers on every machine. */
export const seededRandom = (seed: number): Random => randomFrom(Int32Array.of(seed));

/** A Weyl sequence through MurmurHash3's finaliser. Writing to `state[0]` seeds it again. */
export function randomFrom(state: Int32Array): Random {
  return () => {
    state[0]! += 0x9e3779b9;
    let bits = state[0]!;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** SplitMix64, which the server uses where its numbers must repeat. */
export function splitMix64(seed: number): Random {
  let state = BigInt(seed);
  const mix = (z: bigint, shift: bigint, factor: bigint): bigint => BigInt.asUintN(64, (z ^ (z >> shift)) * factor);
  return () => {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    const z = mix(mix(state, 30n, 0xbf58476d1ce4e5b9n), 27n, 0x94d049bb133111ebn);
    return Number((z ^ (z >> 31n)) >> 11n) / 2 ** 53;
  };
}
