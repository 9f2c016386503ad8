const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** UTF-8, less any byte order mark. */
export const textOf = (bytes: Uint8Array): string => decoder.decode(bytes);
export const bytesOf = (text: string): Uint8Array => encoder.encode(text);

/** Controls, and the marks that reorder a line. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Users' text, made unable to steer a terminal. Every name, path and message that is printed goes through this. */
export const plain = (text: string): string => text.replace(UNPRINTABLE, escaped);

/** The line end that a text uses. */
export const newlineOf = (text: string): string => /\r\n?/.exec(text)?.[0] ?? '\n';

export interface Position {
  /** From 1. */
  line: number;
  /** From 1. */
  column: number;
}

export function positionAt(text: string, offset: number): Position {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end !== -1 && end < offset; end = text.indexOf('\n', lineStart)) {
    line++;
    lineStart = end + 1;
  }
  return { line, column: offset - lineStart + 1 };
}
