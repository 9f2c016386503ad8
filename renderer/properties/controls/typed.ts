import { clamp, round } from '#core/base/math/scalar';
import type { Field } from '#core/data/forms/field';
import { type ScalarType, readScalar } from '#core/data/types/read-scalar';
import type { Remark } from '../form';

/** What is wrong with typed text as a value of a type, if anything. */
export function misfitOf(type: ScalarType, text: string): Remark | undefined {
  const read = readScalar(type, { kind: 'scalar', value: text, start: 0, end: text.length, line: 1, column: 1 });
  return typeof read === 'object' ? { severity: 'error', message: `This ${read.message}` } : undefined;
}

/** What the file says of a plain value, right or wrong, or else the default. */
export function writtenText({ node, fallback }: Field): string {
  if (node?.kind !== 'scalar') return typeof fallback === 'object' ? '' : String(fallback);
  return node.value === null ? '' : (node.word ?? String(node.value));
}

/** The type's bounds, narrowed by the editor's. */
export function rangeOf({ type, hints }: Field): { min: number; max: number } {
  const { min, max } = type.kind === 'number' ? type : { min: -Infinity, max: Infinity };
  return { min: clamp(hints.min ?? min, min, max), max: clamp(hints.max ?? max, min, max) };
}

/** About a hundredth of a small range, and otherwise 1. */
export function stepOf(field: Field): number {
  const { step = 0, decimal } = field.hints;
  if (step > 0) return step;
  if (decimal !== undefined) return round(10 ** -clamp(decimal, 0, 10), 10);
  const { min, max } = rangeOf(field);
  const isWhole = field.type.kind === 'number' && field.type.integer;
  return isWhole || max <= min ? 1 : Math.min(1, 10 ** Math.round(Math.log10((max - min) / 100)));
}
