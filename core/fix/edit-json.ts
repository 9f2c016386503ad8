// A model can be many megabytes and need thousands of edits, so it is parsed once for all of them.
import { type Style, printValue, styleOf } from '../data/sjson/print';
import { type Range, marginAt } from '../data/sjson/splice';
import {
  type ArrayNode,
  type Entry,
  type Json,
  type ObjectNode,
  type ValueNode,
  type ValuePath,
  childOf,
  entriesOf,
} from '../data/sjson/tree';
import type { SourceEdit } from './remedy';

type Container = ArrayNode | ObjectNode;
type Step = ValuePath[number];

interface Splice extends Range {
  text: string;
}

/** What leaves and joins one list or object. An addition is given its margin, or nothing on a shared line. */
interface Reshaping {
  removed: Set<Step>;
  added: Map<Step, (margin?: string) => string>;
}

/** JSON with these values changed, and every other character as it was. `root` is its parse. */
export function editJsonText(text: string, root: ValueNode, edits: readonly SourceEdit[]): string {
  const style = styleOf(text, root);
  const indexed = new Map<ObjectNode, Map<string, Entry>>();
  const entryOf = (node: ValueNode, step: Step): Entry | undefined => {
    if (node.kind !== 'object') return undefined;
    if (!indexed.has(node)) indexed.set(node, entriesOf(node));
    return indexed.get(node)!.get(String(step));
  };
  const child = (node: ValueNode, step: Step): ValueNode | undefined =>
    entryOf(node, step)?.value ?? childOf(node, step);
  const at = (path: ValuePath): ValueNode => path.reduce((node, step) => child(node, step)!, root);

  const splices = new Map<number, Splice>();
  const replace = ({ start, end }: Range, by: string): void => void splices.set(start, { start, end, text: by });
  const reshapings = new Map<Container, Reshaping>();
  const reshaping = (node: ValueNode): Reshaping => {
    if (!reshapings.has(node as Container)) reshapings.set(node as Container, { removed: new Set(), added: new Map() });
    return reshapings.get(node as Container)!;
  };

  for (const edit of edits) {
    const [parent, step] = [at(edit.path.slice(0, -1)), edit.path.at(-1)!];
    const node = child(parent, step);
    if (edit.action === 'rename') replace(entryOf(parent, step)!.keySpan, JSON.stringify(edit.key));
    else if (edit.action === 'set' && node) replace(node, JSON.stringify(edit.value));
    else if (edit.action === 'set') {
      const key = parent.kind === 'object' ? JSON.stringify(step) + colonIn(text, parent) : '';
      reshaping(parent).added.set(step, (margin) => key + printed(edit.value, style, margin));
    } else if (edit.action !== 'swapWithNext') reshaping(parent).removed.add(step);
    if (edit.action === 'move')
      reshaping(at(edit.to)).added.set(edit.path.join(), (margin) => moved(text, node!, margin));
  }

  const all = [...splices.values(), ...[...reshapings].flatMap(([node, how]) => reshape(text, node, how))];
  const parts: string[] = [];
  let copied = 0;
  for (const { start, end, text: insert } of all.sort((a, b) => a.start - b.start || a.end - b.end)) {
    // It lies inside something that was removed.
    if (start < copied) continue;
    parts.push(text.slice(copied, start), insert);
    copied = end;
  }
  return parts.join('') + text.slice(copied);
}

function reshape(text: string, node: Container, reshaping: Reshaping): Splice[] {
  const [removed, added] = [reshaping.removed, [...reshaping.added.values()]];
  const members =
    node.kind === 'array'
      ? node.items.map(({ start, end }, step: Step) => ({ start, end, step }))
      : node.entries.map(({ key, keySpan, value }) => ({ start: keySpan.start, end: value.end, step: key }));
  const [first, last] = [members[0], members.at(-1)];
  if (!first || !last) return [{ start: node.end - 1, end: node.end - 1, text: added.map((add) => add()).join(',') }];

  const gap = /\s*$/.exec(text.slice(members.at(-2)?.end ?? node.start + 1, last.start))![0];
  const additions = added.map((add) => add(/[\r\n]/.test(gap) ? marginAt(text, last.start) : undefined));
  const lastKept = members.findLastIndex(({ step }) => !removed.has(step));
  if (lastKept < 0) {
    if (additions.length === 0) return [{ start: node.start + 1, end: node.end - 1, text: '' }];
    return [{ start: first.start, end: last.end, text: additions.join(`,${gap}`) }];
  }
  const cuts = members
    .slice(0, lastKept)
    .flatMap(({ start, step }, index) =>
      removed.has(step) ? { start, end: members[index + 1]!.start, text: '' } : [],
    );
  const tail = additions.map((addition) => `,${gap}${addition}`).join('');
  return [...cuts, { start: members[lastKept]!.end, end: last.end, text: tail }];
}

function colonIn(text: string, { entries: [entry] }: ObjectNode): string {
  return entry && text[entry.value.start - 1] === ' ' ? ': ' : ':';
}

const printed = (value: Json, style: Style, margin?: string): string =>
  margin === undefined ? JSON.stringify(value) : printValue(value, style, margin);

function moved(text: string, { start, end }: Range, margin?: string): string {
  const written = text.slice(start, end);
  return margin === undefined ? written : written.replaceAll(`\n${marginAt(text, start)}`, `\n${margin}`);
}
