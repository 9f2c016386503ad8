import { round } from '../base/math/scalar';
import { type Axis, multiplied, type Vec3 } from '../base/math/vector';
import type { Key, KeyPoint, KeyValue } from '../model/animation';

/** Keys whose curve is this one's times `factors`, measured from `rest`. Their Molang stays Molang. */
export function scaledKeys(keys: readonly Key[], factors: Vec3, rest = 0): Key[] {
  const point = (values: KeyPoint): KeyPoint => {
    const on = (axis: Axis): KeyValue => scaledValue(values[axis], factors[axis], rest);
    return [on(0), on(1), on(2)];
  };
  return keys.map(({ time, interpolation, pre, post, bezier }) => ({
    time,
    interpolation,
    pre: point(pre),
    post: post && point(post),
    bezier: bezier && {
      ...bezier,
      leftValue: multiplied(bezier.leftValue, factors),
      rightValue: multiplied(bezier.rightValue, factors),
    },
  }));
}

export const molangNumber = (value: number): string => (value < 0 ? `(${round(value, 6)})` : `${round(value, 6)}`);

function scaledValue(value: KeyValue, factor: number, rest: number): KeyValue {
  if (factor === 1) return value;
  if (factor === 0) return rest;
  if (typeof value === 'number') return round(rest + (value - rest) * factor, 6);
  const scale = (text: string): string => {
    if (rest !== 0) return `${rest} + ${molangNumber(factor)} * ((${text}) - ${rest})`;
    return factor === -1 ? `-(${text})` : `${molangNumber(factor)} * (${text})`;
  };
  return value.includes(';')
    ? value.replace(/\breturn\b([^;]*)/gi, (_, text: string) => `return ${scale(text.trim())}`)
    : scale(value);
}
