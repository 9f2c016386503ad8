import { LIMITS } from '../../files/limits';
import { quote } from '../../problems/wording';
import { type Fault, FaultList } from './fault';
import { Scanner, skipTrivia } from './scanner';
import type { ArrayNode, Entry, ObjectNode, Span, ValueNode, ValuePath } from './tree';
import { scalarIn } from './words';

export interface ParsedText {
  /** All that could be read. An entry whose value is broken is left out. */
  root: ValueNode;
  faults: Fault[];
  /** False when the syntax is wrong, so that `root` may lack something. Such a text is not safe to edit. */
  whole: boolean;
}

const BARE_KEY = /[^\s=:]+/y;
const WORD = /(?:[^\s=:,"{}[\]/]|\/(?![/*])){1,4096}/y;
/** As word processors and other languages quote text. */
const WRONGLY_QUOTED = /['‘’“”„][^\r\n]{0,4096}?['‘’“”"](?![\p{L}\p{N}])/uy;
const REST_OF_LINE = /[^\r\n]*/y;

/** Reads SJSON, and so JSON too. It never throws: it reports a fault and goes on. */
export function parseSjson(text: string): ParsedText {
  const parser = new Parser(text);
  const root = parser.file();
  return { root, faults: [...parser.faults, ...parser.repeats.kept], whole: parser.faults.length === 0 };
}

class Parser extends Scanner {
  readonly repeats = new FaultList();
  /** The bracket that each open array or object waits for. */
  private readonly closers: string[] = [];
  private readonly path: ValuePath[number][] = [];

  file(): ValueNode {
    const whole: Span = { start: 0, end: this.text.length, line: 1, column: 1 };
    if (this.text.includes('\0')) this.abandon(whole, 'The file is not UTF-8 text.', 'Save it as UTF-8.');
    const first = this.peek();
    const root = first === '{' || first === '[' || this.isLoneScalar() ? this.value() : undefined;
    if (!root) return { kind: 'object', ...whole, entries: this.entries() };
    if (this.peek()) this.fail(this.here(), 'There is more after the last bracket.', 'Move it inside, or remove it.');
    return root;
  }

  private isLoneScalar(): boolean {
    const ahead = this.fork();
    if (ahead.peek() === '"') ahead.string();
    else if (scalarIn(ahead.take(WORD)) === undefined) return false;
    return ahead.peek() === '';
  }

  private value(): ValueNode | undefined {
    const first = this.peek();
    const opening = this.here();
    if (first === '{' || first === '[') return this.collection(first, opening);
    if (first === '"') return { kind: 'scalar', value: this.string(), ...this.since(opening) };

    if (this.take(WRONGLY_QUOTED)) {
      return this.fail(this.since(opening), 'This text has the wrong kind of quotes.', 'Use straight double ones: ".');
    }
    const word = this.take(WORD);
    const value = scalarIn(word);
    if (value !== undefined) return { kind: 'scalar', value, word, ...this.since(opening) };
    if (word === '') return this.unexpected();
    if (word === '#') return this.skipHashComment(opening);
    const message = `${quote(word)} is not a number, true or false.`;
    return this.fail(this.since(opening), message, 'If it is text, put it between double quotes.');
  }

  private collection(bracket: '{' | '[', opening: Span): ArrayNode | ObjectNode | undefined {
    if (this.closers.length >= LIMITS.dataDepth) {
      this.abandon(opening, `Values are nested more than ${LIMITS.dataDepth} deep.`, 'Nest them less.');
      return undefined;
    }
    const closer = bracket === '{' ? '}' : ']';
    this.offset++;
    this.closers.push(closer);
    const content =
      bracket === '{'
        ? { kind: 'object' as const, entries: this.entries() }
        : { kind: 'array' as const, items: this.items() };
    this.closers.pop();
    if (this.peek() === closer) this.offset++;
    else this.fail(opening, `This ${bracket} is never closed.`, `Add the ${closer} that ends it.`);
    return { ...content, ...this.since(opening) };
  }

  private items(): ValueNode[] {
    const items: ValueNode[] = [];
    // A key means that the list was left open, and that the object round it goes on.
    while (this.hasMember() && !this.isAtKey()) {
      this.path.push(items.length);
      const item = this.value();
      this.path.pop();
      if (item) items.push(item);
    }
    return items;
  }

  private entries(): Entry[] {
    const entries: Entry[] = [];
    const seen = new Set<string>();
    while (this.hasMember()) {
      const entry = this.entry();
      if (!entry) continue;
      if (seen.has(entry.key)) this.noteRepeat(entry);
      seen.add(entry.key);
      entries.push(entry);
    }
    return entries;
  }

  private entry(): Entry | undefined {
    if (!this.isAtKey() && !this.isAtBareKey()) return this.skipKeyless();
    const opening = this.here();
    const key = this.key();
    const keySpan = this.since(opening);
    this.offset = skipTrivia(this.text, this.offset) + 1;

    const next = this.peek();
    if (next === '' || ',}]'.includes(next) || this.isAtKey()) {
      return this.fail(keySpan, `${quote(key)} has no value.`, 'Give it one, or remove it.');
    }
    this.path.push(key);
    const value = this.value();
    this.path.pop();
    return value && { key, keySpan, value };
  }

  private key(): string {
    return this.text[this.offset] === '"' ? this.string() : this.take(BARE_KEY);
  }

  /** Whether a key and its `=` or `:` come next. */
  private isAtKey(): boolean {
    if ('{}[]'.includes(this.peek())) return false;
    const ahead = this.fork();
    // Among values, a word ends at a comma or a bracket: `[1,{a=2}]` holds no key `1,{a`.
    const asWord = scalarIn(ahead.take(WORD)) !== undefined;
    if (!asWord) {
      ahead.offset = this.offset;
      if (this.text[this.offset] === '"') ahead.string();
      else if (!ahead.take(BARE_KEY)) return false;
    }
    return ahead.faults.length === 0 && /[=:]/.test(ahead.peek());
  }

  /** Where no value can stand, a key may also start like one, as `0,0` does. */
  private isAtBareKey(): boolean {
    const ahead = this.fork();
    return !'"{}[]'.includes(this.peek()) && ahead.take(BARE_KEY) !== '' && /[=:]/.test(ahead.peek());
  }

  /** Passes over something that stands where a key should, with the value that seems to belong to it. */
  private skipKeyless(): undefined {
    const opening = this.here();
    if (this.peek() === '#') return this.skipHashComment(opening);
    const faultsBefore = this.faults.length;
    const key = this.peek() === '"' ? this.string() : this.take(WORD);
    if (this.offset === opening.start && !'{['.includes(this.peek())) return this.unexpected();
    if (this.faults.length === faultsBefore) {
      const message = key ? `${quote(key)} is not followed by "=".` : 'A value has no key.';
      const fix = 'Write key = value. A key with spaces goes between double quotes; a decimal has a point.';
      this.fail(key ? this.since(opening) : opening, message, fix);
    }
    if (/[{["\d-]/.test(this.peek()) && !this.isAtKey()) this.value();
    return undefined;
  }

  /** A habit from YAML. The line was meant to have no effect, so none of it is read. */
  private skipHashComment(opening: Span): undefined {
    this.take(REST_OF_LINE);
    return this.fail(this.since(opening), 'A # does not start a comment here.', 'Write // in its place.');
  }

  /** Passes commas, and says whether anything is left of the open array or object. */
  private hasMember(): boolean {
    while (this.peek() === ',') this.offset++;
    return this.peek() !== '' && !this.closers.includes(this.peek());
  }

  private unexpected(): undefined {
    const span = this.here();
    const character = this.text.charAt(this.offset++);
    return this.fail(span, `${quote(character)} does not belong here.`, 'Remove it, or add what is missing before it.');
  }

  private noteRepeat({ key, keySpan }: Entry): void {
    this.repeats.add('data-key-repeated', () => ({
      message: `${quote(key)} is given more than once. The last one wins.`,
      fix: 'Remove all but one.',
      span: keySpan,
      path: [...this.path, key],
    }));
  }
}
