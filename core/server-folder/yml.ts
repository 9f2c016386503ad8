// A plugin's YAML, read as leniently as the plugins read it.
import { remembered } from '../base/remember';
import { problemsOf } from '../data/sjson/fault';
import { type ValueNode, childOf } from '../data/sjson/tree';
import { parseYaml } from '../data/yaml/parse';
import type { Position } from '../files/text';
import type { Problem } from '../problems/problem';
import type { ServerText } from './reading';

/** A name, and where it is written. */
export interface Mention extends Position {
  name: string;
}

const parsed = remembered(({ text }: ServerText) => parseYaml(text));

/** Nothing for a file that is broken, since the server then uses none of it. */
export const ymlRoot = (source?: ServerText): ValueNode | undefined =>
  source && parsed(source).whole ? parsed(source).root : undefined;

export function ymlProblems(source: ServerText): Problem[] {
  const { whole, faults } = parsed(source);
  const fix = 'Repair it. Until then the server does not load it, and what it names is not checked.';
  return whole ? [] : problemsOf(source.file, [{ ...faults[0]!, severity: 'warning', fix }]);
}

/** A scalar as it is spelled, so `1.10` stays that. '' for anything else. */
export const spellingOf = (node: ValueNode | undefined): string =>
  node?.kind === 'scalar' && node.value !== null ? (node.word ?? String(node.value)) : '';

/** The names in a list, or the one that stands in its place. */
export function mentionsIn(node: ValueNode | undefined): Mention[] {
  const nodes = node?.kind === 'array' ? node.items : node ? [node] : [];
  return nodes
    .map((item) => ({ name: spellingOf(item), line: item.line, column: item.column }))
    .filter(({ name }) => name.trim() !== '');
}

export function flagOf(node: ValueNode | undefined): boolean | undefined {
  if (node?.kind !== 'scalar') return undefined;
  const text = String(node.value).trim().toLowerCase();
  return text === 'true' || text === 'false' ? text === 'true' : undefined;
}

export const isSwitchedOn = (root: ValueNode): boolean => flagOf(childOf(root, 'isEnabled')) ?? true;
