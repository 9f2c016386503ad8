// What a name or a call stands for in each dialect.
import { clamp } from '../base/math/scalar';
import { plural, quote } from '../problems/wording';
import { LARGEST_FLOAT, MATH, SERVER_MATH } from './functions';
import { type BinaryOperator, type Dialect, hasNamespace, type Node } from './syntax';
import { Misread, type Token } from './tokens';

/** The 0 that stands for whatever is missing. */
export const NOTHING: Node = { kind: 'number', value: 0 };

/** In an effect, a count or a time such as `1e39` means as much as can be, so it must not overflow and give 0. */
export const numberNode = (value: number, dialect: Dialect): Node => ({
  kind: 'number',
  value: dialect === 'blockbench' ? value : clamp(value, -LARGEST_FLOAT, LARGEST_FLOAT),
});

const CONSTANTS = new Map([
  ['math.pi', Math.PI],
  ['true', 1],
  ['false', 0],
]);

export function nameNode({ text: name, offset }: Token, dialect: Dialect): Node {
  const value = CONSTANTS.get(name);
  if (value !== undefined) return { kind: 'number', value };
  if (dialect === 'blockbench' || hasNamespace(name)) return { kind: 'name', name };
  if (dialect === 'server' && !name.startsWith('math.')) return NOTHING;
  if (MATH.has(name)) throw new Misread(`${name} needs its values in brackets`, offset);
  throw new Misread(`${quote(name)} is not a name that Molang knows`, offset);
}

export function callNode({ text: name, offset }: Token, args: Node[], dialect: Dialect): Node {
  const arity = MATH.get(name)?.arity;
  if (arity === undefined) {
    if (name.startsWith('query.')) return (dialect !== 'server' && comparingQuery(name, args)) || asName(name, args);
    if (dialect === 'blockbench') return asName(name, args);
    throw new Misread(`${quote(name)} is not a function that Molang knows`, offset);
  }
  if (dialect === 'server' && !SERVER_MATH.has(name)) throw new Misread(`the server has no ${name}`, offset);
  if (dialect !== 'blockbench' && args.length !== arity) {
    throw new Misread(`${name} takes ${plural(arity, 'value')}, not ${args.length}`, offset);
  }
  return { kind: 'call', name, args: Array.from({ length: arity }, (_, i) => args[i] ?? NOTHING) };
}

/** A query's plain arguments are part of its name, so `query.property('a')` is set and read like a variable. */
function asName(name: string, args: Node[]): Node {
  const plain = args.map((arg) => (arg.kind === 'number' ? arg.value : arg.kind === 'string' ? `'${arg.text}'` : '?'));
  return { kind: 'name', name: args.length > 0 ? `${name}(${plain.join(',')})` : name };
}

const binary = (operator: BinaryOperator, left: Node, right: Node): Node => ({ kind: 'binary', operator, left, right });

/** The queries that ask nothing of the game. The first value is kept in a temporary, so that it is worked out once. */
function comparingQuery(query: string, [first, ...rest]: Node[]): Node | undefined {
  if (!first || rest.length === 0) return undefined;
  const name = `temp.${query}`;
  const subject = (i: number): Node => (i === 0 ? { kind: 'assign', name, value: first } : { kind: 'name', name });
  const equalities = (): Node[] => rest.map((other, i) => binary('==', subject(i), other));
  switch (query) {
    case 'query.any':
      return joined('||', equalities());
    case 'query.all':
    case 'query.approx_eq':
      return joined('&&', equalities());
    case 'query.in_range':
      return binary('&&', binary('>=', subject(0), rest[0]!), binary('<=', subject(1), rest[1] ?? NOTHING));
    default:
      return undefined;
  }
}

/** A balanced tree, so that a long list is not a deep one. */
function joined(operator: BinaryOperator, tests: Node[]): Node {
  const half = tests.length >> 1;
  if (half === 0) return tests[0]!;
  return binary(operator, joined(operator, tests.slice(0, half)), joined(operator, tests.slice(half)));
}
