// Operators and `math.` functions. Each makes a step that reads and writes slots. A step hands no number to another,
// since the JavaScript engine would have to allocate a box for it.
import type { Random } from '../base/math/random';
import { clamp, lerp, RADIANS_PER_DEGREE as RADIANS } from '../base/math/scalar';
import { EASINGS } from './easing';
import { MOLANG_LIMITS } from './syntax';

/** `m` is the scope's memory. Gives the index of the step to go to, or nothing to go on. */
export type Instruction = (m: Float64Array, machine: Machine) => number | undefined;

export interface Machine {
  random: Random;
  /** What is left of this evaluation's allowance. */
  work: number;
}

/** Makes a step from the slot for its result and the slots of its arguments. */
export type Operation = (out: number, a: number, b: number, c: number) => Instruction;

export const LARGEST_FLOAT = 3.4028235e38;

/** A run-time error gives 0, and so does a result that a client's 32 bits cannot hold. */
export const finite = (value: number): number => (Math.abs(value) <= LARGEST_FLOAT ? value + 0 : 0);

const minAngle = (degrees: number): number => degrees - 360 * Math.floor((degrees + 180) / 360);
const between = (low: number, high: number, t: number, whole: boolean): number =>
  whole
    ? Math.floor(lerp(Math.round(Math.min(low, high)), Math.round(Math.max(low, high)) + 1, t))
    : lerp(low, high, t);

const dice =
  (whole: boolean): Operation =>
  (out, count, low, high) =>
  (m, machine) => {
    let sum = 0;
    for (let left = Math.min(m[count]!, MOLANG_LIMITS.loopRounds); left >= 1 && machine.work-- > 0; left--) {
      sum += between(m[low]!, m[high]!, machine.random(), whole);
    }
    return void (m[out] = sum);
  };

export const OPERATORS = {
  '+': (out, a, b) => (m) => void (m[out] = m[a]! + m[b]!),
  '-': (out, a, b) => (m) => void (m[out] = m[a]! - m[b]!),
  '*': (out, a, b) => (m) => void (m[out] = m[a]! * m[b]!),
  '/': (out, a, b) => (m) => void (m[out] = finite(m[a]! / m[b]!)),
  '<': (out, a, b) => (m) => void (m[out] = m[a]! < m[b]! ? 1 : 0),
  '<=': (out, a, b) => (m) => void (m[out] = m[a]! <= m[b]! ? 1 : 0),
  '>': (out, a, b) => (m) => void (m[out] = m[a]! > m[b]! ? 1 : 0),
  '>=': (out, a, b) => (m) => void (m[out] = m[a]! >= m[b]! ? 1 : 0),
  '==': (out, a, b) => (m) => void (m[out] = m[a] === m[b] ? 1 : 0),
  '!=': (out, a, b) => (m) => void (m[out] = m[a] === m[b] ? 0 : 1),
  '=': (out, a) => (m) => void (m[out] = finite(m[a]!)),
} satisfies Record<string, Operation>;

const ON_SERVER: Record<string, Operation> = {
  abs: (out, a) => (m) => void (m[out] = Math.abs(m[a]!)),
  acos: (out, a) => (m) => void (m[out] = finite(Math.acos(m[a]!) / RADIANS)),
  asin: (out, a) => (m) => void (m[out] = finite(Math.asin(m[a]!) / RADIANS)),
  atan: (out, a) => (m) => void (m[out] = Math.atan(m[a]!) / RADIANS),
  atan2: (out, y, x) => (m) => void (m[out] = Math.atan2(m[y]! + 0, m[x]! + 0) / RADIANS),
  ceil: (out, a) => (m) => void (m[out] = Math.ceil(m[a]!)),
  clamp: (out, a, low, high) => (m) => void (m[out] = clamp(m[a]!, m[low]!, m[high]!)),
  cos: (out, a) => (m) => void (m[out] = Math.cos(m[a]! * RADIANS)),
  die_roll: dice(false),
  die_roll_integer: dice(true),
  exp: (out, a) => (m) => void (m[out] = finite(Math.exp(m[a]!))),
  floor: (out, a) => (m) => void (m[out] = Math.floor(m[a]!)),
  hermite_blend: (out, t) => (m) => void (m[out] = m[t]! * m[t]! * (3 - 2 * m[t]!)),
  lerp: (out, a, b, t) => (m) => void (m[out] = lerp(m[a]!, m[b]!, m[t]!)),
  lerprotate: (out, a, b, t) => (m) => void (m[out] = m[a]! + minAngle(m[b]! - m[a]!) * m[t]!),
  ln: (out, a) => (m) => void (m[out] = finite(Math.log(m[a]!))),
  max: (out, a, b) => (m) => void (m[out] = Math.max(m[a]!, m[b]!)),
  min: (out, a, b) => (m) => void (m[out] = Math.min(m[a]!, m[b]!)),
  mod: (out, a, b) => (m) => void (m[out] = finite(m[a]! % m[b]!)),
  pow: (out, a, b) => (m) => void (m[out] = finite(m[a]! ** m[b]!)),
  random: (out, a, b) => (m, machine) => void (m[out] = between(m[a]!, m[b]!, machine.random(), false)),
  random_integer: (out, a, b) => (m, machine) => void (m[out] = between(m[a]!, m[b]!, machine.random(), true)),
  round: (out, a) => (m) => void (m[out] = Math.round(m[a]!)),
  sin: (out, a) => (m) => void (m[out] = Math.sin(m[a]! * RADIANS)),
  sqrt: (out, a) => (m) => void (m[out] = finite(Math.sqrt(m[a]!))),
  trunc: (out, a) => (m) => void (m[out] = Math.trunc(m[a]!)),
};

const NOT_ON_SERVER: Record<string, Operation> = {
  copy_sign: (out, a, b) => (m) => void (m[out] = Math.abs(m[a]!) * (m[b]! < 0 ? -1 : 1)),
  inverse_lerp: (out, a, b, c) => (m) => void (m[out] = finite((m[c]! - m[a]!) / (m[b]! - m[a]!))),
  min_angle: (out, a) => (m) => void (m[out] = minAngle(m[a]!)),
  sign: (out, a) => (m) => void (m[out] = m[a]! > 0 ? 1 : -1),
};

const EASED = EASINGS.map(([name, curve]): [string, Operation] => [
  name,
  (out, a, b, t) => (m) => void (m[out] = lerp(m[a]!, m[b]!, curve(clamp(m[t]!, 0, 1)))),
]);

export const MATH: ReadonlyMap<string, { arity: number; operation: Operation }> = new Map(
  [...Object.entries(ON_SERVER), ...Object.entries(NOT_ON_SERVER), ...EASED].map(([name, operation]) => [
    `math.${name}`,
    // An operation's first parameter is its result.
    { arity: operation.length - 1, operation },
  ]),
);

export const SERVER_MATH: ReadonlySet<string> = new Set(Object.keys(ON_SERVER).map((name) => `math.${name}`));

export const isRandomFunction = (name: string): boolean => /^math\.(random|die_roll)/.test(name);
