import { quote } from '../../problems/wording';
import type { Fault } from './fault';
import type { Span } from './tree';

const MOST_FAULTS = 100;
const SPACE_OR_COMMENT = /\s+|\/\/[^\r\n]*|\/\*[^]*?\*\//y;
const PLAIN_RUN = /[^"\\\r\n]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;
const RAW_QUOTES = '"""';

/** The offset of the first thing from `offset` on that is neither white space nor a whole comment. */
export function skipTrivia(text: string, offset: number): number {
  // Most calls stand on a token already.
  const character = text.charAt(offset);
  if (character > ' ' && character <= '~' && character !== '/') return offset;
  SPACE_OR_COMMENT.lastIndex = offset;
  while (SPACE_OR_COMMENT.test(text)) offset = SPACE_OR_COMMENT.lastIndex;
  return offset;
}

/** Walks forward through a text, keeping count of lines and collecting syntax faults. */
export class Scanner {
  offset = 0;
  readonly faults: Fault[] = [];
  /** True once the rest of the text has been given up on, so that its open brackets are not faults too. */
  abandoned = false;
  private line = 1;
  private lineStart: number;
  private counted = 0;

  constructor(readonly text: string) {
    this.lineStart = text.startsWith('\uFEFF') ? 1 : 0;
  }

  /** A scanner that goes on from here, for looking ahead. It has no need to count the lines behind it. */
  fork(): Scanner {
    const ahead = new Scanner(this.text);
    ahead.offset = ahead.counted = this.offset;
    return ahead;
  }

  /** Moves to the next token and gives its first character, or '' at the end. */
  peek(): string {
    this.offset = skipTrivia(this.text, this.offset);
    if (this.text[this.offset] === '/' && this.text[this.offset + 1] === '*') {
      this.abandon(this.here(2), 'A comment is never closed.', 'End it with */.');
    }
    return this.text.charAt(this.offset);
  }

  /** Takes what a sticky pattern matches here. */
  take(pattern: RegExp): string {
    pattern.lastIndex = this.offset;
    const taken = pattern.exec(this.text)?.[0] ?? '';
    this.offset += taken.length;
    return taken;
  }

  here(length = 1): Span {
    for (; this.counted < this.offset; this.counted++) {
      const character = this.text[this.counted];
      if (character === '\n' || (character === '\r' && this.text[this.counted + 1] !== '\n')) {
        this.line++;
        this.lineStart = this.counted + 1;
      }
    }
    const end = Math.min(this.offset + length, this.text.length);
    return { start: this.offset, end, line: this.line, column: this.offset - this.lineStart + 1 };
  }

  since(opening: Span): Span {
    return { start: opening.start, end: this.offset, line: opening.line, column: opening.column };
  }

  /** Reads the string that starts here. One that is left open ends with its line. */
  string(): string {
    if (this.text.startsWith(RAW_QUOTES, this.offset)) return this.rawString();
    const opening = this.here();
    this.offset++;
    let value = this.take(PLAIN_RUN);
    while (this.text[this.offset] === '\\') value += this.escape() + this.take(PLAIN_RUN);
    if (this.text[this.offset] === '"') this.offset++;
    else {
      const fix = 'End it with a quote. Text of several lines goes between three quotes.';
      this.fail(this.since(opening), 'This text has no closing quote.', fix);
    }
    return value;
  }

  fail(span: Span, message: string, fix: string): undefined {
    if (this.abandoned) return;
    if (this.faults.push({ code: 'sjson-syntax', message, fix, span, path: [] }) >= MOST_FAULTS) this.stop();
  }

  abandon(span: Span, message: string, fix: string): void {
    this.fail(span, message, fix);
    this.stop();
  }

  private stop(): void {
    this.abandoned = true;
    this.offset = this.text.length;
  }

  private escape(): string {
    const escape = this.take(ESCAPE);
    if (escape) return JSON.parse(`"${escape}"`) as string;
    const span = this.here(2);
    this.offset++;
    const message = `${quote(this.text.slice(span.start, span.end))} has no meaning between quotes.`;
    this.fail(span, message, 'Write a backslash twice, or use / in a path.');
    return '\\';
  }

  private rawString(): string {
    const from = this.offset + RAW_QUOTES.length;
    let to = this.text.indexOf(RAW_QUOTES, from);
    if (to === -1) {
      this.abandon(
        this.here(RAW_QUOTES.length),
        'This text has no closing quotes.',
        'End it with three, as it starts.',
      );
      return '';
    }
    // Of a longer run of quotes, the last three end it.
    while (this.text[to + RAW_QUOTES.length] === '"') to++;
    this.offset = to + RAW_QUOTES.length;
    return this.text.slice(from, to).replace(/\r\n?/g, '\n');
  }
}
