/** A stretch of a text, in UTF-16 offsets. */
export interface Range {
  start: number;
  end: number;
}

export const splice = (text: string, { start, end }: Range, insert: string): string =>
  text.slice(0, start) + insert + text.slice(end);

export function lineStart(text: string, offset: number): number {
  while (offset > 0 && !'\r\n'.includes(text[offset - 1]!)) offset--;
  return offset;
}

/** The indentation of the line that holds an offset. */
export const marginAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset)))![0];
