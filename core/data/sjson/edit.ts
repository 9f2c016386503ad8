// Edits that rewrite one value and leave comments, order and layout alone. JSON stays JSON.
// They are for texts that parse `whole`.
import { isObject } from '../../files/json';
import { newlineOf } from '../../files/text';
import { SJSON_COMMENT, commentsInside, joinApart, swapItems } from './comments';
import { parseSjson } from './parse';
import { type Style, printEntry, printKey, printValue, styleOf } from './print';
import { skipTrivia } from './scanner';
import { type Range, lineStart, marginAt, splice } from './splice';
import { type ArrayNode, type Json, type ObjectNode, type ValueNode, type ValuePath, childOf, nodeAt } from './tree';

/** Replaces a value or adds it, with any objects on the way. An index past an array's end appends. */
export function setValue(text: string, path: ValuePath, value: Json): string {
  const { root } = parseSjson(text);
  const style = styleOf(text, root);
  let node = root;
  for (const [depth, step] of path.entries()) {
    const child = childOf(node, step);
    if (child) node = child;
    else if (node.kind === (typeof step === 'number' ? 'array' : 'object')) {
      return append(text, node, step, nested(path.slice(depth + 1), value), style);
    } else return replace(text, node, nested(path.slice(depth), value), style);
  }
  return replace(text, node, value, style);
}

/** Removes an entry, repeats of its key included, or an item. Comments round it stay. */
export function removeValue(text: string, path: ValuePath): string {
  const parent = nodeAt(parseSjson(text).root, path.slice(0, -1));
  if (!parent || parent.kind === 'scalar') return text;
  const step = path.at(-1);
  const keys = parent.kind === 'object' ? parent.entries.map(({ key }) => key) : [...parent.items.keys()];
  const members = membersOf(parent);

  // From the last to the first, so that the offsets before each cut still hold.
  let lastKept = keys.length - 1;
  for (let index = lastKept; index >= 0; index--) {
    if (keys[index] !== step) continue;
    const member = members[index]!;
    const comma = commaAfter(text, member);
    text = cut(comma ? splice(text, comma, '') : text, member);
    if (index !== lastKept) continue;
    const earlierComma = !comma && index > 0 && commaAfter(text, members[index - 1]!);
    if (earlierComma) text = splice(text, earlierComma, '');
    lastKept--;
  }
  return text;
}

/** Gives the entry at `path` another key, in its place. */
export function renameKey(text: string, path: ValuePath, key: string): string {
  const { root } = parseSjson(text);
  const parent = nodeAt(root, path.slice(0, -1));
  const entries = parent?.kind === 'object' ? parent.entries.filter((entry) => entry.key === path.at(-1)) : [];
  const style = styleOf(text, root);
  return entries.reduceRight((edited, { keySpan }) => {
    const quoted = text[keySpan.start] === '"';
    return spliceApart(edited, keySpan, quoted ? JSON.stringify(key) : printKey(key, style));
  }, text);
}

/** Exchanges the item or entry at `path` with the next one, as they are written and with their comments. */
export function swapWithNext(text: string, path: ValuePath): string {
  const list = nodeAt(parseSjson(text).root, path.slice(0, -1));
  if (!list || list.kind === 'scalar') return text;
  const step = path.at(-1);
  const index = list.kind === 'array' ? Number(step) : list.entries.findLastIndex(({ key }) => key === step);
  const items = membersOf(list);
  // A file without its outer braces has no brackets to find its comments between.
  if (!items[index] || !items[index + 1] || !'[{'.includes(text.charAt(list.start))) return text;
  return swapItems(text, { ...list, items, comment: SJSON_COMMENT }, index, newlineOf(text));
}

function nested(path: ValuePath, value: Json): Json {
  return path.reduceRight<Json>((inner, step) => (typeof step === 'number' ? [inner] : { [step]: inner }), value);
}

/** Comments inside the old value stay: each in its place if the new one has the same members, or else before it. */
function replace(text: string, node: ValueNode, value: Json, style: Style): string {
  const comments = commentsInside(text, node);
  const members = comments.length > 0 && pairedMembers(node, value);
  if (members) return members.reduceRight((edited, [member, inner]) => replace(edited, member, inner, style), text);

  const margin = marginAt(text, node.start);
  const kept = comments.map((comment) => comment + (comment.startsWith('//') ? style.newline + margin : ' '));
  const staysRaw = text.startsWith('"""', node.start) && typeof value === 'string' && !/"""|"$|[\r\0]/.test(value);
  const printed = staysRaw ? `"""${value.replaceAll('\n', style.newline)}"""` : printValue(value, style, margin);
  return spliceApart(text, node, kept.join('') + printed);
}

/** Each member with its new value, if the new value has no more and no fewer. */
function pairedMembers(node: ValueNode, value: Json): [ValueNode, Json][] | undefined {
  if (node.kind === 'array' && Array.isArray(value) && value.length === node.items.length) {
    return node.items.map((item, index) => [item, value[index]!]);
  }
  if (node.kind !== 'object' || !isObject(value)) return undefined;
  const keys = new Set(node.entries.map(({ key }) => key));
  const isSame = Object.keys(value).length === keys.size && Object.keys(value).every((key) => keys.has(key));
  return isSame ? node.entries.map((entry) => [entry.value, value[entry.key]!]) : undefined;
}

function append(
  text: string,
  parent: ArrayNode | ObjectNode,
  step: string | number,
  value: Json,
  style: Style,
): string {
  const print = (margin: string): string =>
    typeof step === 'number' ? printValue(value, style, margin) : printEntry(step, value, style, margin);
  const members = membersOf(parent);
  const last = members.at(-1);
  const bare = parent.kind === 'object' && text[parent.start] !== '{';
  // After any comments, so that each stays with the line that it is about.
  const end = text.slice(0, bare ? parent.end : parent.end - 1).trimEnd().length;
  const tail = { start: end, end };

  if (!last && bare) return (end > 0 ? text.slice(0, end) + style.newline : '') + print('') + style.newline;
  if (!last) {
    const margin = marginAt(text, parent.start);
    const inner = margin + style.indent;
    const content = style.newline + inner + print(inner) + style.newline + margin;
    return splice(text, { start: end, end: parent.end - 1 }, content);
  }

  const margin = marginAt(text, last.start);
  const trailingComma = commaAfter(text, last);
  const ownLine = bare || startsLine(text, last.start) || text.slice(last.end, end).includes('//');
  const added = splice(
    text,
    tail,
    (ownLine ? style.newline + margin : ' ') + print(margin) + (trailingComma ? ',' : ''),
  );
  const usesCommas = style.json || (members.length > 1 && commaAfter(text, members[0]!));
  return usesCommas && !trailingComma ? splice(added, { start: last.end, end: last.end }, ',') : added;
}

function membersOf(parent: ArrayNode | ObjectNode): Range[] {
  if (parent.kind === 'array') return parent.items;
  return parent.entries.map(({ keySpan, value }) => ({ start: keySpan.start, end: value.end }));
}

function commaAfter(text: string, member: Range): Range | undefined {
  const start = skipTrivia(text, member.end);
  return text[start] === ',' ? { start, end: start + 1 } : undefined;
}

/** Takes a member out with its line, if it has one to itself, or else with the spaces on one side. */
function cut(text: string, { start, end }: Range): string {
  const [after = '', newline] = /^[ \t]*(\r\n?|\n|$)?/.exec(text.slice(end)) ?? [];
  const first = startsLine(text, start);
  if (first && newline !== undefined) return text.slice(0, lineStart(text, start)) + text.slice(end + after.length);
  if (first || /[[{]/.test(text.charAt(start - 1)))
    return text.slice(0, start) + text.slice(end).replace(/^[ \t]+/, '');
  return spliceApart(text, { start: text.slice(0, start).trimEnd().length, end }, '');
}

const startsLine = (text: string, offset: number): boolean => text.slice(lineStart(text, offset), offset).trim() === '';

const spliceApart = (text: string, { start, end }: Range, insert: string): string =>
  [text.slice(0, start), insert, text.slice(end)].reduce(joinApart);
