import { isScalar, stringify } from 'yaml';
import type { Json } from '../sjson/tree';

/** On one line, and in the quotes of the node that it replaces. `inFlow` is for a place between brackets. */
export function printScalar(value: Json, old?: unknown, inFlow = false): string {
  const quotes = isScalar(old) ? old.type : undefined;
  if (typeof value !== 'string' || quotes === 'QUOTE_DOUBLE' || /\p{C}/u.test(value)) return JSON.stringify(value);
  if (quotes === 'QUOTE_SINGLE') return `'${value.replaceAll("'", "''")}'`;
  const needsNoQuotes = stringify(value, { version: '1.1', lineWidth: 0 }) === `${value}\n`;
  return needsNoQuotes && !(inFlow && /[,:?[\]{}]/.test(value)) ? value : JSON.stringify(value);
}

/** An entry's lines. A list is indented as the first one in `text` is. */
export function printYamlEntry(key: string, value: Json, text: string): string[] {
  if (!Array.isArray(value) || value.length === 0) return [`${printScalar(key)}: ${printScalar(value)}`];
  const indent = /^( *)- /m.exec(text)?.[1] ?? '';
  return [`${printScalar(key)}:`, ...value.map((item) => `${indent}- ${printScalar(item)}`)];
}
