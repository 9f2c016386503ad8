import { type Random, seededRandom } from '../base/math/random';
import { compileTree, type Program } from './compile';
import { finite, type Machine, type Instruction } from './functions';
import { Memory, UNSET } from './memory';
import { NOTHING, numberNode } from './names';
import { parseMolang } from './parse';
import { type Dialect, fullName, MOLANG_LIMITS, type Node } from './syntax';

export interface ScopeOptions {
  dialect: Dialect;
  random?: Random;
  /** Blockbench's placeholders: one `name = expression` a line, evaluated whenever that name is read while unset. */
  placeholders?: string;
  /** A program without `return` is worth its last statement, unless that is an assignment. */
  givesLastStatement?: boolean;
}

/**
 * Expressions that share variables. Every name has a slot in `values`: `this`, `query.anim_time`, `variable.size`,
 * and a query with its arguments, such as `query.property('fmm:a')`. To run the same expressions for many owners,
 * compile them all, give each owner a copy of `values`, and put that copy in place before evaluating.
 */
export class Scope extends Memory implements Machine {
  random: Random;
  work = 0;
  /** Operations left for all evaluations together. An owner that sets it can see when it has run out. */
  allowance = Infinity;
  private readonly dialect: Dialect;
  private readonly givesLastStatement: boolean;
  private readonly placeholders = new Map<string, { program?: Program; running?: boolean }>();
  private placeholderDepth = 0;

  constructor({ dialect, random = seededRandom(0), placeholders = '', givesLastStatement = false }: ScopeOptions) {
    super();
    this.dialect = dialect;
    this.givesLastStatement = givesLastStatement;
    this.random = random;
    const sources = readPlaceholders(placeholders);
    for (const name of sources.keys()) this.placeholders.set(name, {});
    for (const [name, source] of sources) this.placeholders.get(name)!.program = this.compile(source).program;
  }

  /** Text that does not parse gives an expression that is 0. `molangFault` says why. */
  compile(source: string | number): Expression {
    const program = compileTree(this.treeOf(source), this, (name, out) => this.standIn(name, out));
    return new Expression(this, program);
  }

  /** Look it up once, then write `scope.values[slot]` for each frame. */
  slot(name: string): number {
    return this.slotOf(fullName(name));
  }

  set(name: string, value: number): void {
    // A new slot may replace `values`, so it is found first.
    const slot = this.slot(name);
    this.values[slot] = finite(value);
  }

  /** Unsets every name. */
  reset(): void {
    for (const slot of this.named.values()) this.values[slot] = UNSET;
  }

  /** Of the `variable.` names met so far. */
  variableSlots(): number[] {
    return [...this.named].flatMap(([name, slot]) => (name.startsWith('variable.') ? [slot] : []));
  }

  /** On the server every string is 0. */
  override stringValue(text: string): number {
    return this.dialect === 'server' ? 0 : super.stringValue(text);
  }

  private treeOf(source: string | number): Node {
    if (typeof source === 'number') return numberNode(source, this.dialect);
    const parsed = parseMolang(source, this.dialect);
    if (parsed.fault) return NOTHING;
    const { tree } = parsed;
    const last = this.givesLastStatement && tree.kind === 'block' && tree.statements.at(-1);
    if (!last || last.kind === 'assign' || last.kind === 'return') return tree;
    return { kind: 'block', statements: tree.statements.with(-1, { kind: 'return', value: last }) };
  }

  /** The step that evaluates a name's placeholder into `out`, if it has one. */
  private standIn(name: string, out: number): Instruction | undefined {
    const placeholder = this.placeholders.get(name);
    if (!placeholder) return undefined;
    return (m) => {
      const program = placeholder.program!;
      this.work -= program.steps.length + 1;
      if (placeholder.running || this.work < 0 || this.placeholderDepth === MOLANG_LIMITS.placeholderDepth) {
        return void (m[out] = 0);
      }
      placeholder.running = true;
      this.placeholderDepth++;
      run(program.steps, this);
      this.placeholderDepth--;
      placeholder.running = false;
      return void (m[out] = m[program.result]!);
    };
  }
}

export class Expression {
  private readonly out: number;

  constructor(
    private readonly scope: Scope,
    readonly program: Program,
  ) {
    this.out = scope.allocate(program.isConstant ? finite(scope.values[program.result]!) : 0);
  }

  get isConstant(): boolean {
    return this.program.isConstant;
  }

  /** Always finite. Keep it this short: V8 then inlines it, and allocates nothing for the number that it returns. */
  evaluate(): number {
    return this.scope.values[this.update()]!;
  }

  /** Gives the slot in which it has left its value. */
  private update(): number {
    const { scope, program, out } = this;
    if (program.isConstant) return out;
    const granted = scope.allowance < MOLANG_LIMITS.work ? scope.allowance | 0 : MOLANG_LIMITS.work;
    scope.work = granted;
    run(program.steps, scope);
    scope.allowance -= granted - scope.work + program.steps.length;
    scope.values[out] = finite(scope.values[program.result]!);
    return out;
  }
}

function run(steps: readonly Instruction[], scope: Scope): void {
  const { values } = scope;
  for (let next = 0; next < steps.length;) next = steps[next]!(values, scope) ?? next + 1;
}

/** An editor control, such as `slider('a')`, is an unknown call, and so gives the 0 at which it rests. */
function readPlaceholders(text: string): Map<string, string> {
  const sources = new Map<string, string>();
  for (const line of text.split('\n')) {
    const equals = line.indexOf('=');
    if (equals > 0) sources.set(fullName(line.slice(0, equals).replace(/\s/g, '')), line.slice(equals + 1));
  }
  return sources;
}
