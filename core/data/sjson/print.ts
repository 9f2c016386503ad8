import { newlineOf } from '../../files/text';
import type { Json, ValueNode } from './tree';

/** How a file is written, so that what is added to it looks the same. */
export interface Style {
  /** Quoted keys, colons and commas. */
  json: boolean;
  indent: string;
  newline: string;
}

const LONGEST_INLINE = 72;

export function styleOf(text: string, root: ValueNode): Style {
  const first = root.kind === 'object' ? root.entries[0] : undefined;
  const bracketed = root.kind !== 'object' || text[root.start] === '{';
  const firstIsJson =
    !first || (text[first.keySpan.start] === '"' && text.slice(first.keySpan.end, first.value.start).includes(':'));
  return {
    json: bracketed && firstIsJson,
    indent: /^[ \t]+(?=[^\s*])/m.exec(text)?.[0] ?? '  ',
    newline: newlineOf(text),
  };
}

export function printKey(key: string, style: Style): string {
  return !style.json && /^[\p{L}_$][\p{L}\p{N}_$.-]*$/u.test(key) ? key : JSON.stringify(key);
}

/** On one line if it is short and flat. `margin` is the indentation of the line that it starts on. */
export function printValue(value: Json, style: Style, margin: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);

  const inner = margin + style.indent;
  const isList = Array.isArray(value);
  const members = isList
    ? value.map((item) => printValue(item, style, inner))
    : Object.entries(value).map(([key, item]) => printEntry(key, item, style, inner));
  const [open, close] = isList ? '[]' : '{}';
  if (members.length === 0) return `${open}${close}`;

  const comma = style.json ? ',' : '';
  const line = members.join(`${comma} `);
  if (line.length <= LONGEST_INLINE && !line.includes(style.newline)) return isList ? `[${line}]` : `{ ${line} }`;
  const lines = members.map((member) => inner + member).join(comma + style.newline);
  return [open, lines, margin + close].join(style.newline);
}

export function printEntry(key: string, value: Json, style: Style, margin: string): string {
  return `${printKey(key, style)}${style.json ? ': ' : ' = '}${printValue(value, style, margin)}`;
}
