// Which comments belong to a value, so that an edit can keep them with it.
import { type Range, marginAt } from './splice';
import type { ValueNode } from './tree';

export const SJSON_COMMENT = /\/\/[^\r\n]*|\/\*[^]*?\*\//g;

/** The comments anywhere between a collection's brackets, in order. */
export function commentsInside(text: string, node: ValueNode): string[] {
  if (node.kind === 'scalar') return [];
  const parts = node.kind === 'array' ? node.items : node.entries.flatMap(({ keySpan, value }) => [keySpan, value]);
  const between = (start: number, end: number): string[] => text.slice(start, end).match(SJSON_COMMENT) ?? [];
  return [
    ...parts.flatMap((part, index) => [
      ...between(parts[index - 1]?.end ?? node.start, part.start),
      ...('kind' in part ? commentsInside(text, part as ValueNode) : []),
    ]),
    ...between(parts.at(-1)?.end ?? node.start, node.end),
  ];
}

/** A list between brackets, and what a comment looks like in its syntax. */
export interface WrittenList extends Range {
  items: Range[];
  comment: RegExp;
}

/** What moves with an item. Its comma stays, and lies between the two. */
interface Belongings {
  body: Range;
  remark: Range;
}

/** Exchanges an item with the next. Each takes along the comments above it and those beside it. */
export function swapItems(text: string, list: WrittenList, index: number, newline: string): string {
  const [first, second] = [belongingsOf(text, list, index), belongingsOf(text, list, index + 1)];
  const source = ({ start, end }: Range): string => text.slice(start, end);

  function filled(place: Belongings, item: Belongings, rest: string): string {
    const remark = source(item.remark);
    const runsToLineEnd = remark !== '' && !remark.match(list.comment)!.at(-1)!.startsWith('/*');
    const apart = runsToLineEnd && !/^[ \t]*[\r\n]/.test(rest);
    const moved = source(item.body) + text.slice(place.body.end, place.remark.start) + remark;
    return apart ? moved + newline + marginAt(text, place.body.start) + rest.trimStart() : joinApart(moved, rest);
  }

  const tail = joinApart(
    text.slice(first.remark.end, second.body.start),
    filled(second, first, text.slice(second.remark.end)),
  );
  return joinApart(text.slice(0, first.body.start), filled(first, second, tail));
}

/** Adds a space wherever one text would run into the next, as it can where commas are left out. */
export const joinApart = (left: string, right: string): string =>
  left + (/^[^\s,=:[\]{}][^\s,=:[\]{}/]$/.test(left.slice(-1) + right.charAt(0)) ? ' ' : '') + right;

function belongingsOf(text: string, list: WrittenList, index: number): Belongings {
  const item = list.items[index]!;
  const [before, after] = [gapBefore(text, list, index), gapBefore(text, list, index + 1)];
  const start = before.leading[0]?.start ?? item.start;
  const { trailing, comma } = after;
  const end = trailing.findLast((one) => comma !== undefined && one.start < comma)?.end ?? item.end;
  const remarkStart = comma === undefined ? end : comma + 1;
  return {
    body: { start, end },
    remark: { start: remarkStart, end: Math.max(remarkStart, trailing.at(-1)?.end ?? 0) },
  };
}

/** The comments between two items: those of the earlier one, with any comma on its line, and those of the later. */
function gapBefore(
  text: string,
  list: WrittenList,
  index: number,
): { trailing: Range[]; comma?: number; leading: Range[] } {
  const start = list.items[index - 1]?.end ?? list.start + 1;
  const gap = text.slice(start, list.items[index]?.start ?? list.end - 1);
  const comments = [...gap.matchAll(list.comment)].map((found) => ({
    start: start + found.index,
    end: start + found.index + found[0].length,
  }));
  const bare = gap.replace(list.comment, (comment) => ' '.repeat(comment.length));
  const [lineEnd, comma] = [bare.search(/[\r\n]/), bare.indexOf(',')];

  // On one line, a comma divides them. Without one, the first item shows on which side this list has its comments.
  const isLeading = (): boolean => index === 0 || gapBefore(text, list, 0).leading.length > 0;
  const inLine = (): number =>
    index === list.items.length ? gap.length : comma >= 0 ? comma + 1 : isLeading() ? 0 : gap.length;
  const divide = lineEnd >= 0 ? lineEnd : inLine();
  return {
    trailing: comments.filter((one) => one.start < start + divide),
    comma: comma >= 0 && comma < divide ? start + comma : undefined,
    leading: comments.filter((one) => one.start >= start + Math.max(divide, bare.lastIndexOf(','))),
  };
}
