// Loosely typed JSON to typed values. What is absent takes a default; what is ambiguous refuses the file.
import { type Vec3, ZERO } from '../base/math/vector';
import { quote } from '../problems/wording';
import { isObject, type JsonObject } from './json';
import { FileRefused } from './refusal';

const PLAIN_NUMBER = /^\s*[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?\s*$/i;
/** Beyond this, sums and rounding stop being finite. */
const LARGEST_NUMBER = 1e15;

/** A number, or text that holds one and nothing else. */
export function plainNumber(value: unknown): number | undefined {
  const number = typeof value === 'string' && PLAIN_NUMBER.test(value) ? Number(value) : value;
  return typeof number === 'number' && Math.abs(number) < LARGEST_NUMBER ? number : undefined;
}

/** `what` names the value's owner for the message, such as `cube "ear"`. */
export function readNumber(value: unknown, fallback: number, what: () => string): number {
  if (typeof value === 'number' && value < LARGEST_NUMBER && value > -LARGEST_NUMBER) return value;
  if (value === undefined || value === null || value === '') return fallback;
  return plainNumber(value) ?? refuse(`${quote(readText(value, 'A list or object'))} in ${what()} is not a number`);
}

export function readVector(value: unknown, what: () => string, fallback: Vec3 = ZERO): Vec3 {
  if (value === undefined || value === null) return fallback;
  if (!Array.isArray(value)) return refuse(`There is no list of three numbers in ${what()}`);
  return [
    readNumber(value[0], fallback[0], what),
    readNumber(value[1], fallback[1], what),
    readNumber(value[2], fallback[2], what),
  ];
}

export function readText(value: unknown, fallback = ''): string {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? `${value}` : fallback;
}

/** One of a format's own words, such as a channel or a loop mode. */
export const readKeyword = (value: unknown, fallback = ''): string => readText(value, fallback).trim().toLowerCase();

export function readFlag(value: unknown, fallback = false): boolean {
  if (typeof value === 'boolean' || value === undefined) return value ?? fallback;
  const text = readKeyword(value);
  return text === 'true' || (text !== 'false' && fallback);
}

export const readObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const readList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const readObjects = (value: unknown): JsonObject[] => readList(value).filter(isObject);

function refuse(cause: string): never {
  throw new FileRefused('file-unreadable', `${cause}, so the model is left out of the pack.`, 'Correct that value.');
}
