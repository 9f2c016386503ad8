// Where YAML's nodes stand in their text, and how whole lines of it are replaced.
import { Lexer, type ParsedNode, isCollection, isPair, isScalar } from 'yaml';
import { newlineOf } from '../../files/text';
import { type Range, lineStart, marginAt, splice } from '../sjson/splice';

/** A node without the comments and blank lines that follow it. A scalar's anchor is a part of it. */
export function contentRange(text: string, node: ParsedNode): Range {
  const [own, end] = node.range;
  const start = isScalar(node) && node.anchor ? text.lastIndexOf(`&${node.anchor}`, own - 1) : own;
  const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  if (last) return { start, end: contentRange(text, isPair(last) ? (last.value ?? last.key) : last).end };
  return { start, end: start + text.slice(start, end).trimEnd().length };
}

/** Widens a range to whole lines, less the last one's line end. */
export function linesOf(text: string, { start, end }: Range): Range {
  return { start: lineStart(text, start), end: end + text.slice(end).search(/[\r\n]|$/) };
}

/** The old lines' comments stay: the first line's at the end of the new first line, and the others above it. */
export function replaceLines(text: string, range: Range, [first, ...others]: string[]): string {
  const { start, end } = linesOf(text, range);
  const old = text.slice(start, end).split(/\r\n?|\n/);
  const comments = [...new Lexer().lex(old.join('\n'))].filter((token) => token.startsWith('#'));
  const beside = first !== undefined && comments[0] && old[0]!.endsWith(comments[0]) ? ` ${comments.shift()}` : '';
  const lines = first === undefined ? comments : [...comments, first + beside, ...others];
  if (lines.length === 0) return text.slice(0, start) + text.slice(end).replace(/^(?:\r\n?|\n)/, '');
  return splice(text, { start, end }, lines.map((line) => marginAt(text, start) + line).join(newlineOf(text)));
}
