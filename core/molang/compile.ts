// Turns a tree into a flat list of closures. Names and constants need no step: they are slots already.
import { isRandomFunction, type Machine, MATH, type Operation, OPERATORS, type Instruction } from './functions';
import { type Memory, UNSET } from './memory';
import { MOLANG_LIMITS, type Node, nodesOf } from './syntax';

export interface Program {
  steps: Instruction[];
  /** The slot that holds the value once the steps have run. */
  result: number;
  /** Whether the steps are none and the slot never changes. */
  isConstant: boolean;
}

/** Gives the step that works out an unset name into `out`, for a name that has a placeholder. */
export type Fallback = (name: string, out: number) => Instruction | undefined;

export function compileTree(tree: Node, memory: Memory & Machine, fallback: Fallback): Program {
  return new Compiler(memory, fallback).program(tree);
}

/** A place among the steps, which a jump can name before it is known. */
interface Label {
  at: number;
}

type NodeOf<Kind> = Extract<Node, { kind: Kind }>;

const isUnset = (value: number): boolean => Object.is(value, UNSET);

class Compiler {
  private readonly steps: Instruction[] = [];
  private readonly constants = new Set<number>();
  /** The names that are assigned inside a larger statement. */
  private readonly assignedWithin = new Set<string>();
  private readonly loops: Record<'break' | 'continue', Label>[] = [];
  private exit?: { label: Label; slot: number };

  constructor(
    private readonly memory: Memory & Machine,
    private readonly fallback: Fallback,
  ) {}

  program(tree: Node): Program {
    const statements = tree.kind === 'block' ? tree.statements : [];
    const outermost = new Set(statements);
    const temporaries = new Set<number>();
    for (const node of nodesOf(tree)) {
      if (node.kind === 'assign' && !outermost.has(node)) this.assignedWithin.add(node.name);
      if ('name' in node && node.name.startsWith('temp.')) temporaries.add(this.memory.slotOf(node.name));
    }
    for (const slot of temporaries) this.steps.push((m) => void (m[slot] = UNSET));

    // A `return` at the very end needs no jump.
    const last = statements.at(-1);
    if (last?.kind === 'return') for (const statement of statements.slice(0, -1)) this.value(statement);
    let result = this.value(last?.kind === 'return' ? last.value : tree);
    if (this.exit) {
      result = this.move(this.exit.slot, result);
      this.place(this.exit.label);
    }
    return { steps: this.steps, result, isConstant: this.steps.length === 0 && this.constants.has(result) };
  }

  /** Adds the node's steps, and gives the slot in which they leave its value. */
  private value(node: Node): number {
    switch (node.kind) {
      case 'number':
        return this.constant(node.value);
      case 'string':
        return this.constant(this.memory.stringValue(node.text));
      case 'name':
        return this.read(node.name);
      case 'call': {
        const args = node.args.map((arg) => this.value(arg));
        return this.apply(MATH.get(node.name)!.operation, args, !isRandomFunction(node.name));
      }
      case 'unary':
        // `-a` is `0 - a`, and `!a` is `0 == a`.
        return this.apply(OPERATORS[node.operator === '-' ? '-' : '=='], [this.constant(0), this.value(node.operand)]);
      case 'binary':
        return this.binary(node);
      case 'conditional':
        return this.choose(
          this.value(node.test),
          () => this.value(node.then),
          () => this.value(node.otherwise),
        );
      case 'assign':
        return this.assign(node);
      case 'block':
        for (const statement of node.statements) this.value(statement);
        return this.constant(0);
      case 'loop':
        return this.loop(node);
      case 'return':
        this.exit ??= { label: { at: 0 }, slot: this.memory.allocate() };
        this.move(this.exit.slot, this.value(node.value));
        return this.jump(this.exit.label);
      default:
        return this.jump(this.loops.at(-1)![node.kind]);
    }
  }

  private read(name: string): number {
    const slot = this.memory.slotOf(name);
    const out = this.memory.allocate();
    const standIn = this.fallback(name, out);
    // In `v.a + (v.a = 5)` the variable changes before the sum is made, so its value is copied now.
    if (!standIn) return this.assignedWithin.has(name) ? this.move(out, slot) : slot;
    this.steps.push((m, machine) => (isUnset(m[slot]!) ? standIn(m, machine) : void (m[out] = m[slot]!)));
    return out;
  }

  private assign({ name, value }: NodeOf<'assign'>): number {
    const source = this.value(value);
    // Assigning a struct copies its members.
    if (value.kind === 'name') {
      for (const member of this.memory.membersOf(value.name)) {
        this.move(this.memory.slotOf(name + member), this.memory.slotOf(value.name + member));
      }
    }
    this.move(this.memory.slotOf(name), source);
    return source;
  }

  private binary({ operator, left, right }: NodeOf<'binary'>): number {
    const first = this.value(left);
    const truth = (): number => this.apply(OPERATORS['!='], [this.value(right), this.constant(0)]);
    if (operator === '&&') return this.choose(first, truth, () => this.constant(0));
    if (operator === '||') return this.choose(first, () => this.constant(1), truth);
    if (operator !== '??') return this.apply(OPERATORS[operator], [first, this.value(right)]);
    // Only a name without a placeholder can be unset.
    if (left.kind !== 'name' || this.fallback(left.name, first)) return first;
    const lacking = this.apply(
      (out, a) => (m) => void (m[out] = isUnset(m[a]!) ? 1 : 0),
      [this.memory.slotOf(left.name)],
    );
    return this.choose(
      lacking,
      () => this.value(right),
      () => first,
    );
  }

  private choose(test: number, then: () => number, otherwise: () => number): number {
    const out = this.memory.allocate();
    const second: Label = { at: 0 };
    const end: Label = { at: 0 };
    this.steps.push((m) => (m[test] === 0 ? second.at : undefined));
    const first = then();
    this.steps.push((m) => {
      m[out] = m[first]!;
      return end.at;
    });
    this.place(second);
    this.move(out, otherwise());
    this.place(end);
    return out;
  }

  private loop({ count, body }: NodeOf<'loop'>): number {
    const left = this.move(this.memory.allocate(), this.value(count));
    const start: Label = { at: this.steps.length };
    const end: Label = { at: 0 };
    this.steps.push((m, machine) => {
      m[left] = Math.min(m[left]!, MOLANG_LIMITS.loopRounds) - 1;
      machine.work -= end.at - start.at;
      return m[left] < 0 || machine.work < 0 ? end.at : undefined;
    });
    this.loops.push({ break: end, continue: start });
    this.value(body);
    this.loops.pop();
    this.jump(start);
    this.place(end);
    return this.constant(0);
  }

  /** An operation on constants is done now. */
  private apply(operation: Operation, args: number[], isPure = true): number {
    const out = this.memory.allocate();
    const step = operation(out, args[0]!, args[1]!, args[2]!);
    if (isPure && args.every((slot) => this.constants.has(slot))) {
      step(this.memory.values, this.memory);
      this.constants.add(out);
    } else this.steps.push(step);
    return out;
  }

  private constant(value: number): number {
    const slot = this.memory.constant(value);
    this.constants.add(slot);
    return slot;
  }

  private move(to: number, from: number): number {
    this.steps.push(OPERATORS['='](to, from));
    return to;
  }

  private jump(label: Label): number {
    this.steps.push(() => label.at);
    return this.constant(0);
  }

  private place(label: Label): void {
    label.at = this.steps.length;
  }
}
