import { quote } from '../problems/wording';
import { fullName, MOLANG_LIMITS, type MolangFault } from './syntax';

export interface Token {
  kind: 'number' | 'string' | 'name' | 'symbol' | 'end';
  text: string;
  offset: number;
}

/** Unwinds the parser. It never leaves this folder. */
export class Misread extends Error implements MolangFault {
  constructor(
    readonly reason: string,
    readonly offset: number,
  ) {
    super(reason);
  }
}

const KINDS = ['number', 'name', 'string', 'symbol'] as const;
export const TOKEN =
  /((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?f?)|([a-z_]\w*(?:\.\w+)*)|('[^']*')|(->|[<>=!]=|&&|\|\||\?\?|[-+*/<>=!?:;,(){}[\]])|\S/giu;

const STRAY_REASONS = new Map([
  ['%', 'Molang has no "%": use math.mod'],
  ['^', 'Molang has no "^": use math.pow'],
  ['"', 'strings take single quotes'],
  ["'", 'the string is not closed'],
]);

export class Tokens {
  private readonly tokens: Token[] = [];
  private index = 0;

  constructor(source: string) {
    const most = MOLANG_LIMITS.characters;
    if (source.length > most) throw new Misread(`it is longer than ${most} characters`, most);
    for (const match of source.matchAll(TOKEN)) {
      const [text] = match;
      const kind = KINDS.find((_, group) => match[group + 1]);
      if (!kind) throw new Misread(STRAY_REASONS.get(text) ?? `${quote(text)} is not part of Molang`, match.index);
      this.tokens.push({ kind, text: kind === 'name' ? fullName(text) : text, offset: match.index });
    }
    this.tokens.push({ kind: 'end', text: '', offset: source.trimEnd().length });
  }

  get next(): Token {
    return this.tokens[this.index]!;
  }

  take(): Token {
    const token = this.next;
    if (token.kind !== 'end') this.index++;
    return token;
  }

  accept(text: string): boolean {
    const found = this.next.text === text;
    if (found) this.take();
    return found;
  }

  /** '' stands for the end. */
  expect(text: string): void {
    if (this.accept(text)) return;
    const { kind, text: found, offset } = this.next;
    if (kind !== 'end' && (kind !== 'symbol' || found === '(')) {
      throw new Misread(`an operator is missing before ${quote(found)}`, offset);
    }
    throw new Misread(text ? `"${text}" expected` : `${quote(found)} is out of place`, offset);
  }
}
