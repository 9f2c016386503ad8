// What stands in a text without quotes: numbers, true, false and null.
import type { ScalarNode } from './tree';

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const LITERALS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);

/** The number that a word or a string spells, if it spells one. */
export const numberIn = (word: string): number | undefined => (NUMBER.test(word) ? Number(word) : undefined);

/** The value that a word spells, in any letter case. */
export const scalarIn = (word: string): ScalarNode['value'] | undefined =>
  numberIn(word) ?? LITERALS.get(word.toLowerCase());
