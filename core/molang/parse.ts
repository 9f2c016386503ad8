import { quote } from '../problems/wording';
import { callNode, nameNode, NOTHING, numberNode } from './names';
import { type BinaryOperator, type Dialect, MOLANG_LIMITS, type MolangFault, type Node } from './syntax';
import { Misread, type Token, Tokens } from './tokens';

export type ParsedMolang = { tree: Node; fault?: undefined } | { fault: MolangFault };

/** Parses an expression or a program, or says where it first goes wrong in that dialect. Blank text is 0. */
export function parseMolang(source: string, dialect: Dialect): ParsedMolang {
  // Figura's models pass Lua's `...` to a name, and Blockbench reads that as a call without values.
  const text = dialect === 'blockbench' ? source.replaceAll('(...)', '(   )') : source;
  try {
    return { tree: new Parser(new Tokens(text), dialect).program() };
  } catch (error) {
    if (!(error instanceof Misread)) throw error;
    return { fault: { reason: error.reason, offset: error.offset } };
  }
}

const LOOSEST_FIRST = ['=', '??', '?', '||', '&&', '== !=', '< <= > >=', '+ -', '* /'];
/** How tightly each operator binds. */
const POWERS = new Map(LOOSEST_FIRST.flatMap((row, i) => row.split(' ').map((symbol) => [symbol, i + 1] as const)));
const UNARY_POWER = LOOSEST_FIRST.length + 1;

class Parser {
  private depth = 0;
  private loops = 0;

  constructor(
    private readonly tokens: Tokens,
    private readonly dialect: Dialect,
  ) {}

  program(): Node {
    const { statements, semicolons, closed } = this.statements('');
    if (semicolons === 0) return statements[0] ?? NOTHING;
    if (!closed && this.dialect === 'bedrock') throw new Misread('the last ";" is missing', this.tokens.next.offset);
    const last = this.dialect === 'blockbench' && statements.pop();
    if (last) statements.push({ kind: 'return', value: last });
    return { kind: 'block', statements };
  }

  private statements(closer: string): { statements: Node[]; semicolons: number; closed: boolean } {
    const statements: Node[] = [];
    let semicolons = 0;
    let closed = true;
    while (this.tokens.next.kind !== 'end' && this.tokens.next.text !== closer) {
      if (this.tokens.next.text !== ';') statements.push(this.expression());
      closed = this.tokens.accept(';');
      if (!closed) break;
      semicolons++;
    }
    this.tokens.expect(closer);
    return { statements, semicolons, closed };
  }

  private expression(leastPower = 1): Node {
    const outerDepth = this.depth;
    this.descend();
    let left = this.operand();
    while ((POWERS.get(this.tokens.next.text) ?? 0) >= leastPower) {
      this.descend();
      left = this.operation(left, this.tokens.take());
    }
    this.depth = outerDepth;
    return left;
  }

  private descend(): void {
    if (++this.depth > MOLANG_LIMITS.depth) throw new Misread('it is nested too deeply', this.tokens.next.offset);
  }

  private operation(left: Node, { text, offset }: Token): Node {
    const power = POWERS.get(text)!;
    if (text === '=') {
      // What is written to another entity is lost, since there is none.
      if (left === NOTHING) return { kind: 'conditional', test: left, then: this.expression(), otherwise: left };
      if (left.kind !== 'name' || !/^(variable|temp)\./.test(left.name)) {
        throw new Misread('only a variable can be assigned to; "==" compares', offset);
      }
      return { kind: 'assign', name: left.name, value: this.expression() };
    }
    if (text === '?') {
      const then = this.branch();
      return { kind: 'conditional', test: left, then, otherwise: this.tokens.accept(':') ? this.branch() : NOTHING };
    }
    const right = this.expression(text === '??' ? power : power + 1);
    return { kind: 'binary', operator: text as BinaryOperator, left, right };
  }

  /** One side of `?:`, which may assign. */
  private branch(): Node {
    const node = this.expression(POWERS.get('?'));
    return this.tokens.next.text === '=' ? this.operation(node, this.tokens.take()) : node;
  }

  private operand(): Node {
    const token = this.tokens.take();
    const { kind, text, offset } = token;
    if (kind === 'number') return numberNode(parseFloat(text), this.dialect);
    if (kind === 'string') return { kind, text: text.slice(1, -1) };
    if (kind === 'name') return this.keyword(token) ?? this.reference(token);
    if (text === '+') return this.expression(UNARY_POWER);
    if (text === '-' || text === '!') return { kind: 'unary', operator: text, operand: this.expression(UNARY_POWER) };
    if (text === '(') return this.expressionBefore(')');
    if (text !== '{') throw new Misread(`a value is missing ${text ? `before ${quote(text)}` : 'at the end'}`, offset);
    this.refuseOnServer('brace blocks', token);
    return { kind: 'block', statements: this.statements('}').statements };
  }

  private expressionBefore(closer: string): Node {
    const node = this.expression();
    this.tokens.expect(closer);
    return node;
  }

  private keyword(token: Token): Node | undefined {
    const { text, offset } = token;
    if (text === 'return') return { kind: text, value: this.expression() };
    if (text === 'break' || text === 'continue') {
      if (this.loops === 0) throw new Misread(`"${text}" is outside any loop`, offset);
      return { kind: text };
    }
    if (text !== 'loop' && text !== 'for_each') return undefined;

    this.refuseOnServer('loops', token);
    this.tokens.expect('(');
    if (text === 'for_each') this.expressionBefore(',');
    const count = this.expressionBefore(',');
    this.loops++;
    const body = this.expressionBefore(')');
    this.loops--;
    // `for_each` goes through nearby entities, and a preview has none.
    return { kind: 'loop', count: text === 'loop' ? count : NOTHING, body };
  }

  private reference(token: Token): Node {
    const node = this.tokens.accept('(') ? callNode(token, this.args(), this.dialect) : nameNode(token, this.dialect);
    const { text } = this.tokens.next;
    if (text !== '->' && text !== '[') return node;

    // A preview has no other entities and no arrays of resources, and the game gives 0 for those that are missing.
    this.refuseOnServer(text === '[' ? 'arrays' : '"->"', this.tokens.take());
    if (text === '[') this.expressionBefore(']');
    else this.expression(UNARY_POWER);
    return NOTHING;
  }

  private args(): Node[] {
    if (this.tokens.accept(')')) return [];
    const args = [this.expression()];
    while (this.tokens.accept(',')) args.push(this.expression());
    this.tokens.expect(')');
    return args;
  }

  private refuseOnServer(feature: string, { offset }: Token): void {
    if (this.dialect === 'server') throw new Misread(`the server has no ${feature}`, offset);
  }
}
