import {
  type Document,
  Lexer,
  LineCounter,
  Parser,
  YAMLParseError,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  parseDocument,
} from 'yaml';
import { LIMITS } from '../../files/limits';
import { quote } from '../../problems/wording';
import type { Fault } from '../sjson/fault';
import type { ParsedText } from '../sjson/parse';
import type { ScalarNode, Span, ValueNode, ValuePath } from '../sjson/tree';

const MOST_ALIASES = 100;
const TOO_DEEP = 'it is nested too deeply';
const COLOUR_CODE = /^[\da-fk-orx#]/i;
const FIX =
  'Fix it, or the server will use its defaults. A key needs a colon and a space after it. Text that starts with & or holds a colon needs quotes.';

/** As the server reads it: YAML 1.1, where `yes` is a boolean and a lone CR ends a line. Of equal keys the last wins. */
export function yamlDocument(text: string, lineCounter?: LineCounter): Document {
  const source = text.replace(/\r(?!\n)/g, '\n');
  const tooDeepAt = whereTooDeep(source);
  const options = { version: '1.1', uniqueKeys: false, prettyErrors: false, lineCounter } as const;
  const yaml = parseDocument(source.slice(0, tooDeepAt), options);
  if (tooDeepAt !== undefined)
    yaml.errors = [new YAMLParseError([tooDeepAt, tooDeepAt], 'RESOURCE_EXHAUSTION', TOO_DEEP)];
  return yaml;
}

/** The library recurses, and V8 aborts the process if the stack runs out inside a regular expression. Its parser does not. */
function whereTooDeep(source: string): number | undefined {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > 2 * LIMITS.dataDepth) return parser.offset;
  }
  return undefined;
}

/** Reads YAML into the tree that SJSON gives, so that types check and edit both alike. */
export function parseYaml(text: string): ParsedText {
  const lines = new LineCounter();
  const yaml = yamlDocument(text, lines);
  const spanOf = ([start = 0, end = 0]: readonly number[] = []): Span => {
    const { line, col } = lines.linePos(start);
    return { start, end, line: Math.max(1, line), column: Math.max(1, col) };
  };
  const faultAt = (span: Span, reason: string): Fault => {
    return { code: 'data-invalid', message: `This is not valid YAML: ${reason}.`, fix: FIX, span, path: [] };
  };
  const faults = yaml.errors
    .slice(0, 1)
    .map(({ pos, code, message }) => faultAt(spanOf(pos), code === 'RESOURCE_EXHAUSTION' ? TOO_DEEP : message));
  const lostColours: Fault[] = [];
  let aliases = 0;

  function nodeOf(node: unknown, path: ValuePath, around: Span): ValueNode {
    const span =
      (isScalar(node) || isSeq(node) || isMap(node) || isAlias(node)) && node.range ? spanOf(node.range) : around;
    if (path.length > LIMITS.dataDepth || (isAlias(node) && ++aliases > MOST_ALIASES)) {
      if (faults.length === 0) faults.push(faultAt(span, TOO_DEEP));
    } else if (isAlias(node)) return nodeOf(node.resolve(yaml), path, span);
    else if (isSeq(node))
      return { kind: 'array', items: node.items.map((item, index) => nodeOf(item, [...path, index], span)), ...span };
    else if (isMap(node)) {
      const entries = node.items.map((pair) => {
        const key = nodeOf(pair.key, [...path, ''], span);
        const name = key.kind === 'scalar' ? (key.word ?? String(key.value)) : '';
        return { key: name, keySpan: key, value: nodeOf(pair.value, [...path, name], key) };
      });
      return { kind: 'object', entries, ...span };
    } else if (isScalar(node)) {
      const { anchor = '' } = node;
      if (COLOUR_CODE.test(anchor) && !text.includes(`*${anchor}`)) lostColours.push(lostColour(anchor, span, path));
      const isJson = node.value === null || ['string', 'number', 'boolean'].includes(typeof node.value);
      const value = isJson ? (node.value as ScalarNode['value']) : (node.source ?? '');
      return { kind: 'scalar', value, ...(typeof value !== 'string' && { word: node.source }), ...span };
    }
    return { kind: 'scalar', value: null, ...span };
  }

  const whole = spanOf([0, text.length]);
  const root = nodeOf(yaml.contents, [], whole);
  const isEmpty = root.kind === 'scalar' && root.value === null;
  return {
    root: isEmpty ? { kind: 'object', entries: [], ...whole } : root,
    faults: [...faults, ...lostColours],
    whole: faults.length === 0,
  };
}

/** Valid YAML, but never what was meant: `name: &6Gold wand` is an anchor, and the name "wand". */
function lostColour(anchor: string, span: Span, path: ValuePath): Fault {
  const message = `Without quotes, the server leaves ${quote(`&${anchor}`)} out of the text: in YAML, a leading & starts a label.`;
  return { code: 'data-invalid', severity: 'warning', message, fix: 'Put the whole text between quotes.', span, path };
}
