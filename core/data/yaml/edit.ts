// Edits to a model's `.yml`, whose values are scalars and lists of them. Each rewrites one value and no other line.
import { type Pair, type ParsedNode, type YAMLSeq, isMap, isScalar, isSeq, visit } from 'yaml';
import { newlineOf } from '../../files/text';
import { type ValueEdit, editSjson } from '../sjson/apply-edits';
import { swapItems } from '../sjson/comments';
import { type Range, marginAt, splice } from '../sjson/splice';
import type { Json } from '../sjson/tree';
import { contentRange, linesOf, replaceLines } from './lines';
import { yamlDocument } from './parse';
import { printYamlEntry, printScalar } from './print';

type Entry = Pair<ParsedNode, ParsedNode | null>;

const COMMENT = /#[^\r\n]*/g;

/** For a text that parses `whole`. */
export function editYaml(text: string, edits: readonly ValueEdit[]): string {
  return edits.reduce((edited, edit) => apply(withoutAliases(edited, edit.path[0]), edit), text);
}

function apply(text: string, edit: ValueEdit): string {
  const yaml = yamlDocument(text);
  const root = yaml.contents as ParsedNode | null;
  const [key, index] = edit.path;
  const entries = entriesNamed(root, key);
  // Of equal keys, the server reads the last.
  const entry = entries.at(-1);
  const node = entry?.value;

  if (isSeq(node) && node.items.length > 0 && typeof index === 'number') return editList(text, entry!, index, edit);
  if (edit.action === 'set' && index === undefined && isScalar(node) && node.value !== null && isFlat(edit.value)) {
    return splice(text, contentRange(text, node), printScalar(edit.value, node, isMap(root) && root.flow));
  }

  const values = yaml.toJS({ maxAliasCount: -1 }) as Json;
  const changed = JSON.parse(editSjson(JSON.stringify(values ?? {}), [edit])) as Record<string, Json>;
  const printed = (name: string): string[] =>
    Object.hasOwn(changed, name) ? printYamlEntry(name, changed[name]!, text) : [];
  const isBlank = !root || root.range[0] === root.range[1];
  if (!isBlank && (!isMap(root) || root.flow || key === undefined)) {
    return replaceLines(text, contentRange(text, root), Object.keys(changed).flatMap(printed));
  }
  if (!entry) return append(text, isMap(root) ? root : undefined, printed(String(key)));
  return entries.reduceRight(
    (edited, each) => replaceLines(edited, rangeOf(text, each), each === entry ? printed(String(key)) : []),
    text,
  );
}

function editList(text: string, entry: Entry, index: number, edit: ValueEdit): string {
  const list = entry.value as YAMLSeq.Parsed<ParsedNode>;
  const { items, flow } = list;
  const ranges = items.map((node) => contentRange(text, node));
  const [item, last] = [ranges[index], ranges.at(-1)!];

  if (edit.action === 'swapWithNext' && ranges[index + 1]) {
    if (flow)
      return swapItems(text, { ...contentRange(text, list), items: ranges, comment: COMMENT }, index, newlineOf(text));
    const above = (at: number): number => (ranges[at - 1] ?? contentRange(text, entry.key)).end;
    const linesAt = (at: number): Range => linesAfter(text, above(at), ranges[at]!.end);
    const [first, second] = [linesAt(index), linesAt(index + 1)];
    const source = ({ start, end }: Range): string => text.slice(start, end);
    return splice(splice(text, second, source(first)), first, source(second));
  }
  if (edit.action === 'set') {
    const printed = printScalar(edit.value, items[index], flow);
    if (item) return fill(text, item, printed);
    const end = flow ? last.end : linesOf(text, last).end;
    const before = flow ? ', ' : `${newlineOf(text)}${marginAt(text, entry.value!.range[0])}- `;
    return splice(text, { start: end, end }, before + printed);
  }
  if (edit.action !== 'remove' || !item) return text;
  if (flow) return withoutFlowItem(text, item);
  if (items.length === 1) return replaceLines(text, rangeOf(text, entry), printYamlEntry(String(entry.key), [], text));
  return replaceLines(text, { start: text.lastIndexOf('-', item.start - 1), end: item.end }, []);
}

/** The whole lines from the first that has anything on it after `above`, to the one that holds `end`. */
function linesAfter(text: string, above: number, end: number): Range {
  const start = linesOf(text, { start: above, end: above }).end;
  return linesOf(text, { start: start + text.slice(start).search(/\S/), end });
}

/** An empty item is a dash alone, which needs its space. */
const fill = (text: string, item: Range, insert: string): string =>
  splice(text, item, text[item.start - 1] === '-' ? ` ${insert}` : insert);

function withoutFlowItem(text: string, { start, end }: Range): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const rest = after.replace(/^((?:\s*#.*)*\s*),[ \t]*/, '$1');
  return rest === after ? before.replace(/,[ \t]*$/, '') + after : before + rest;
}

function append(text: string, root: ParsedNode | undefined, lines: string[]): string {
  if (lines.length === 0) return text;
  const newline = newlineOf(text);
  if (!root) return [...(text.trim() ? [text.trimEnd()] : []), ...lines, ''].join(newline);
  const { end } = linesOf(text, contentRange(text, root));
  const margin = marginAt(text, root.range[0]);
  return splice(text, { start: end, end }, lines.map((line) => newline + margin + line).join(''));
}

/** Spells out what an entry shares with others through an anchor, so that it can change alone. */
function withoutAliases(text: string, key: string | number | undefined): string {
  const yaml = yamlDocument(text);
  const ranges = entriesNamed(yaml.contents, key).map((entry) => rangeOf(text, entry));
  const isInside = (node: unknown): boolean =>
    ranges.some(({ start, end }) => (node as ParsedNode).range[0] >= start && (node as ParsedNode).range[0] < end);
  const spelled: [Range, string][] = [];
  visit(yaml, {
    Alias(_, alias) {
      const target = alias.resolve(yaml);
      if (target && (isInside(alias) || isInside(target))) {
        spelled.push([contentRange(text, alias as ParsedNode), JSON.stringify(alias.toJS(yaml))]);
      }
    },
  });
  return spelled.reduceRight((edited, [range, value]) => splice(edited, range, value), text);
}

function entriesNamed(root: unknown, name: string | number | undefined): Entry[] {
  return isMap(root) ? (root.items as Entry[]).filter(({ key }) => isScalar(key) && key.value === name) : [];
}

const isFlat = (value: Json): boolean => typeof value !== 'object';
const rangeOf = (text: string, { key, value }: Entry): Range => ({
  start: key.range[0],
  end: contentRange(text, value ?? key).end,
});
