// The Molang of a key, rewritten so that a Bedrock client gets from it what the server does.
import { round } from '../../base/math/scalar';
import { parseMolang } from '../../molang/parse';
import { type Node, nodesOf } from '../../molang/syntax';

/** Statements to run, and then the expression that has the key's value. */
export interface KeyScript {
  statements: string[];
  value: string;
}

/** These run from left to right, so a long sum needs no brackets. */
const CHAINS = [
  ['+', '-'],
  ['*', '/'],
];

/**
 * `supplied` are the queries that the server answers. `number` keeps its temporaries apart from those of other scripts
 * in one sum. The server's `anim_time` stops at `lastSeconds`, if that is given.
 */
export function keyScript(
  source: string,
  supplied: readonly string[],
  number: number,
  lastSeconds?: number,
): KeyScript {
  const parsed = parseMolang(source, 'server');
  if (parsed.fault) return { statements: [], value: '0' };
  const printer = new Printer(supplied, number, lastSeconds);
  const nodes = valued(parsed.tree);
  const last = nodes.at(-1) as Node & { kind: 'return' };
  const early = [...nodes.slice(0, -1), last.value];
  const returnsEarly = early.flatMap(nodesOf).some(({ kind }) => kind === 'return');
  if (returnsEarly) {
    // A sum goes on after a `return`, so that only leaves a loop of one round.
    const body = nodes.map((node) => `${printer.statement(node)};`).join(' ');
    return { statements: [`loop(1, {${body}})`], value: printer.result };
  }
  const statements = nodes.slice(0, -1).map((node) => printer.statement(node));
  if (!nodesOf(last.value).some(({ kind }) => kind === 'assign')) {
    return { statements, value: printer.operand(last.value) };
  }
  return { statements: [...statements, `${printer.result} = ${printer.operand(last.value)}`], value: printer.result };
}

/** `constant`, plus each script's value times its factor. */
export function scriptSum(constant: number, terms: readonly [script: KeyScript, factor: number][]): string {
  const parts = terms.map(([{ value }, factor]) => (factor === 1 ? value : `${numberText(factor)} * ${value}`));
  const sum = (constant === 0 ? parts : [numberText(constant), ...parts]).join(' + ');
  const statements = terms.flatMap(([script]) => script.statements);
  return statements.length === 0 ? sum : `${statements.join('; ')}; return ${sum};`;
}

/** The statements that can run. The last is a `return` of what the program is worth. */
function valued(tree: Node): Node[] {
  if (tree.kind !== 'block') return [tree.kind === 'return' ? tree : { kind: 'return', value: tree }];
  const { statements } = tree;
  const end = statements.findIndex(({ kind }) => kind === 'return');
  if (end >= 0) return statements.slice(0, end + 1);
  const last = statements.at(-1);
  if (last && last.kind !== 'assign') return statements.with(-1, { kind: 'return', value: last });
  return [...statements, { kind: 'return', value: { kind: 'number', value: 0 } }];
}

/** Without an exponent, which Mojang does not document. */
function numberText(value: number): string {
  const digits = Math.abs(value).toLocaleString('en', { useGrouping: false, maximumFractionDigits: 12 });
  return round(value, 12) < 0 ? `(-${digits})` : digits;
}

class Printer {
  readonly result: string;
  /** The names that are sure to have a value by now. */
  private readonly assigned = new Set<string>();

  constructor(
    private readonly supplied: readonly string[],
    private readonly number: number,
    private readonly lastSeconds?: number,
  ) {
    this.result = `temp.k${number}`;
  }

  statement(node: Node): string {
    const text = node.kind === 'return' ? this.leave(node.value) : this.print(node);
    if (node.kind === 'assign') this.assigned.add(node.name);
    return text;
  }

  /** In brackets, unless it needs none. */
  operand(node: Node): string {
    const text = this.print(node);
    return ['unary', 'binary', 'conditional', 'assign'].includes(node.kind) ? `(${text})` : text;
  }

  private print(node: Node): string {
    switch (node.kind) {
      case 'number':
        return numberText(node.value);
      case 'name':
        return this.read(node.name);
      case 'call':
        return `${node.name}(${node.args.map((arg) => this.print(arg)).join(', ')})`;
      case 'unary':
        return `${node.operator}${this.operand(node.operand)}`;
      case 'binary': {
        const { operator, left, right } = node;
        const chains =
          left.kind === 'binary' && CHAINS.some((row) => row.includes(operator) && row.includes(left.operator));
        if (operator !== '??')
          return `${chains ? this.print(left) : this.operand(left)} ${operator} ${this.operand(right)}`;
        if (left.kind !== 'name' || this.supplied.includes(left.name)) return this.print(left);
        return isVariable(left.name) ? `${this.renamed(left.name)} ?? ${this.operand(right)}` : this.print(right);
      }
      case 'conditional':
        return `${this.operand(node.test)} ? ${this.operand(node.then)} : ${this.operand(node.otherwise)}`;
      case 'assign':
        return `${this.renamed(node.name)} = ${this.operand(node.value)}`;
      case 'return':
        return `{${this.leave(node.value)};}`;
      default:
        // A string, which is 0 on the server. It has none of the other kinds.
        return '0';
    }
  }

  private leave(value: Node): string {
    return `${this.result} = ${this.operand(value)}; break`;
  }

  /** The server reads 0 from all that it does not supply. A client has other answers, and fails on an unset variable. */
  private read(name: string): string {
    if (isVariable(name)) return this.assigned.has(name) ? this.renamed(name) : `(${this.renamed(name)} ?? 0)`;
    if (name === 'query.anim_time' && this.lastSeconds !== undefined) {
      return `math.min(${name}, ${numberText(this.lastSeconds)})`;
    }
    return this.supplied.includes(name) ? name : '0';
  }

  /** Clear of the variables that a client sets itself. */
  private renamed(name: string): string {
    const [kind, ...path] = name.split('.');
    return `${kind === 'temp' ? this.result : 'variable.fmm'}_${path.join('__')}`;
  }
}

const isVariable = (name: string): boolean => /^(variable|temp)\./.test(name);
