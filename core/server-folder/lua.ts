// Which animations a script plays. It is parsed, and never run.
import luaparse, { type CallExpression, type Expression, type Node, type StringLiteral } from 'luaparse';
import { remembered } from '../base/remember';
import { type Position, bytesOf, textOf } from '../files/text';
import { type Problem, problem } from '../problems/problem';
import { type Locals, walkLua } from './lua-locals';
import type { ServerText } from './reading';
import type { Mention } from './yml';

/** At the call. */
export interface Play extends Mention {
  /** Where the name is written, if that is on another line. */
  written?: Position;
  /** Whether the five names that the plugin plays itself are found in any spelling. */
  forgivesCase?: boolean;
}

export interface LuaScript {
  /** Only on the prop, boss or NPC that runs it. Another entity's model cannot be known. */
  plays: Play[];
  problems: Problem[];
}

const LUA = { luaVersion: '5.2', locations: true, comments: false } as const;
const OWNERS = ['prop', 'boss', 'npc'];
/** How many locals and operators a name is followed through. */
const DEEPEST = 8;

export const readScript = remembered(({ file, text }: ServerText): LuaScript => {
  try {
    const calls: Pick<CallExpression, 'base' | 'arguments' | 'loc'>[] = [];
    const locals = walkLua(luaparse.parse(text, LUA), (node) => {
      if (node.type === 'CallExpression') calls.push(node);
      if (node.type === 'StringCallExpression') calls.push({ ...node, arguments: [node.argument] });
    });
    return { plays: calls.flatMap((call) => playsOf(call, locals)), problems: [] };
  } catch (error) {
    return { plays: [], problems: [syntaxProblem(file, error as Error & Partial<Position>)] };
  }
});

function playsOf(call: Pick<CallExpression, 'base' | 'arguments' | 'loc'>, locals: Locals): Play[] {
  const way = wayTo(call.base, locals, DEEPEST);
  const method = way.pop();
  if (method !== 'play_animation' && method !== 'play_model_animation') return [];
  if (way.at(-1) === 'model') way.pop();
  if (!OWNERS.includes(way.at(-1) ?? '')) return [];

  // A call with a dot may hand over its own object first.
  const [first, second] = call.arguments;
  const isSelf = first && [...OWNERS, 'model'].includes(wayTo(first, locals, DEEPEST).at(-1) ?? '');
  const at = positionOf(call);
  return textsOf(isSelf ? second : first, locals, DEEPEST)
    .filter(({ name }) => name !== '')
    .map(({ name, ...written }) => ({
      name,
      ...at,
      ...(written.line !== at.line && { written }),
      forgivesCase: method === 'play_animation',
    }));
}

/** `context.prop.model` as its three names, through any locals that stand for a part of it. */
function wayTo(node: Expression, locals: Locals, depth: number): string[] {
  if (depth === 0) return [];
  if (node.type === 'MemberExpression') return [...wayTo(node.base, locals, depth - 1), node.identifier.name];
  if (node.type === 'LogicalExpression' && node.operator === 'and') return wayTo(node.right, locals, depth - 1);
  if (node.type !== 'Identifier') return [];
  const value = locals.constantOf(node);
  return value ? wayTo(value, locals, depth - 1) : [node.name];
}

/** The texts that an expression can be, as far as that is certain without running it. */
function textsOf(node: Expression | undefined, locals: Locals, depth: number): Mention[] {
  if (!node || depth === 0) return [];
  const inner = (part: Expression | undefined): Mention[] => textsOf(part, locals, depth - 1);
  switch (node.type) {
    case 'StringLiteral':
      return [{ name: literalText(node), ...positionOf(node) }];
    case 'Identifier':
      return inner(locals.constantOf(node));
    case 'MemberExpression': {
      const table = node.base.type === 'Identifier' ? locals.constantOf(node.base) : undefined;
      const fields = table?.type === 'TableConstructorExpression' ? table.fields : [];
      const isNamed = (field: (typeof fields)[number]): boolean =>
        field.type === 'TableKeyString' && field.key.name === node.identifier.name;
      return inner(fields.findLast(isNamed)?.value);
    }
    case 'LogicalExpression':
      return [...(node.operator === 'or' ? inner(node.left) : []), ...inner(node.right)];
    case 'BinaryExpression': {
      const [left, right] = node.operator === '..' ? [inner(node.left), inner(node.right)] : [[], []];
      return left.length === 1 && right.length === 1 ? [{ ...left[0]!, name: left[0]!.name + right[0]!.name }] : [];
    }
    default:
      return [];
  }
}

/** Lua's texts are bytes, and the parser gives their values only as such. */
function literalText({ raw }: StringLiteral): string {
  const bytes = Array.from(bytesOf(raw), (byte) => String.fromCharCode(byte)).join('');
  const [statement] = luaparse.parse(`return ${bytes}`, { ...LUA, encodingMode: 'pseudo-latin1' }).body;
  const { value } = (statement as { arguments: Expression[] }).arguments[0] as StringLiteral;
  return textOf(Uint8Array.from(value, (character) => character.charCodeAt(0)));
}

const positionOf = ({ loc }: Pick<Node, 'loc'>): Position => ({ line: loc!.start.line, column: loc!.start.column + 1 });

function syntaxProblem(file: string, error: Error & Partial<Position>): Problem {
  const { line = 1, column = 0 } = error;
  const reason = error instanceof RangeError ? 'it is nested too deeply' : error.message.replace(/^\[\d+:\d+\] /, '');
  return problem('script-syntax', file, {
    message: `This is not valid Lua, so the server runs none of it: ${reason.slice(0, 200)}.`,
    fix: 'Repair it. The server’s Lua is version 5.2.',
    places: [{ line, column: column + 1 }],
  });
}
