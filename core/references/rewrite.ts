import { parseSjson } from '../data/sjson/parse';
import type { Range } from '../data/sjson/splice';
import { type Entry, type ObjectNode, type ValueNode, childOf, entriesOf } from '../data/sjson/tree';
import { bytesOf } from '../files/text';
import { type ReferenceEdit, RenameRefused } from './reference';

interface Splice extends Range {
  text: string;
}

/** Keeps a byte order mark, and refuses bytes that it could not give back as they were. */
const exactDecoder = new TextDecoder('utf-8', { ignoreBOM: true, fatal: true });

/**
 * A file with these values changed, and every other byte as it was. A model can be many megabytes and hold hundreds
 * of keys, so it is parsed once for all of them.
 */
export function rewrite(file: string, bytes: Uint8Array, edits: readonly ReferenceEdit[]): Uint8Array {
  const text = exactText(bytes);
  const parsed = text === undefined ? undefined : parseSjson(text);
  if (text === undefined || !parsed?.whole) {
    const fault = text === undefined ? 'it is not UTF-8 text' : 'it has a syntax error';
    throw new RenameRefused(`${file} would have to change, and ${fault}. Repair it first.`);
  }

  const lookup = entryLookup();
  const splices = new Map(
    edits.map((edit) => spliceFor(edit, parsed.root, lookup)).map((splice) => [splice.start, splice]),
  );
  const parts: string[] = [];
  let copied = 0;
  for (const splice of [...splices.values()].sort((a, b) => a.start - b.start)) {
    parts.push(text.slice(copied, splice.start), splice.text);
    copied = splice.end;
  }
  return bytesOf(parts.join('') + text.slice(copied));
}

function exactText(bytes: Uint8Array): string | undefined {
  try {
    return exactDecoder.decode(bytes);
  } catch {
    return undefined;
  }
}

type Lookup = (node: ValueNode, step: string | number) => Entry | undefined;

/** Indexes each object once, since every one of its entries may hold an edit. */
function entryLookup(): Lookup {
  const indexed = new Map<ObjectNode, Map<string, Entry>>();
  return (node, step) => {
    if (node.kind !== 'object') return undefined;
    if (!indexed.has(node)) indexed.set(node, entriesOf(node));
    return indexed.get(node)!.get(String(step));
  };
}

function spliceFor({ path, text, isKey }: ReferenceEdit, root: ValueNode, lookup: Lookup): Splice {
  const child = (node: ValueNode, step: string | number): ValueNode | undefined =>
    lookup(node, step)?.value ?? childOf(node, step);
  const [parent, step] = [path.slice(0, -1).reduce((node, key) => child(node, key)!, root), path.at(-1)!];
  const span = isKey ? lookup(parent, step)?.keySpan : child(parent, step);
  if (span) return { start: span.start, end: span.end, text: JSON.stringify(text) };

  // Only a particle key can lack the value, and a model is JSON.
  const { end } = (parent as ObjectNode).entries.at(-1)!.value;
  return { start: end, end, text: `,${JSON.stringify(step)}:${JSON.stringify(text)}` };
}
