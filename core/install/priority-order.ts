// ResourcePackManager's `priorityOrder`: of two packs with one path, the one nearer the top wins.
import { type ParsedNode, isMap, isScalar, isSeq } from 'yaml';
import { lineStart } from '../data/sjson/splice';
import { contentRange, linesOf } from '../data/yaml/lines';
import { yamlDocument } from '../data/yaml/parse';
import { bytesOf, newlineOf } from '../files/text';

const KEY = 'priorityOrder';
const OURS = 'diptych.zip';
const PLUGINS = 'FreeMinecraftModels';
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

interface Order {
  key: ParsedNode;
  list: ParsedNode | null;
  items: ParsedNode[];
  names: string[];
}

/**
 * The file with our pack above the plugin's own, and every other byte as it was: the same array if it is there already.
 * Otherwise a phrase that says why it cannot be added.
 */
export function withOurPackFirst(config: Uint8Array): Uint8Array | string {
  const start = BYTE_ORDER_MARK.every((byte, at) => config[at] === byte) ? BYTE_ORDER_MARK.length : 0;
  // One character for each byte, so that comments in any encoding come through.
  const text = Array.from(config.subarray(start), (byte) => (byte < 0x80 ? String.fromCharCode(byte) : 'x')).join('');
  const order = orderIn(text);
  if (typeof order === 'string') return order;
  if (isOursFirst(order)) return config;

  const [at, addition] = additionTo(text, order);
  const edited = orderIn(text.slice(0, at) + addition + text.slice(at));
  if (typeof edited === 'string' || !isOursFirst(edited) || edited.names.length !== order.names.length + 1)
    return `its ${KEY} is not a plain list`;
  return Uint8Array.from([...config.subarray(0, start + at), ...bytesOf(addition), ...config.subarray(start + at)]);
}

function orderIn(text: string): Order | string {
  const { errors, contents } = yamlDocument(text);
  if (errors.length > 0) return 'it is not valid YAML';
  const pairs = isMap<ParsedNode, ParsedNode | null>(contents) ? contents.items : [];
  const pair = pairs.findLast(({ key }) => isScalar(key) && key.value === KEY);
  if (!pair) return `it has no ${KEY}`;
  const items = isSeq<ParsedNode>(pair.value) ? pair.value.items : [];
  const names = items.map((item) => (isScalar(item) ? String(item.value) : ''));
  return { key: pair.key, list: pair.value, items, names };
}

/** A pack that is not listed comes after all that are. */
function isOursFirst({ names }: Order): boolean {
  const first = names.find((name) => name === PLUGINS || name === OURS || `${name}.zip` === OURS);
  return first !== undefined && first !== PLUGINS;
}

function additionTo(text: string, { key, list, items, names }: Order): [at: number, addition: string] {
  const newline = newlineOf(text);
  const [plugins, last] = [items[names.indexOf(PLUGINS)], items.at(-1)];
  if (isSeq(list) && list.flow) {
    if (!plugins) return last ? [last.range[1], `, ${OURS}`] : [list.range[0] + 1, OURS];
    const { start } = contentRange(text, plugins);
    const before = text.slice(lineStart(text, start), start);
    return [start, before.trim() ? `${OURS}, ` : `${OURS},${newline}${before}`];
  }
  const { start: line, margin } = dashLine(text, plugins ?? last) ?? { start: 0, margin: marginOf(text, key.range[0]) };
  if (plugins) return [line, `${margin}- ${OURS}${newline}`];
  return [linesOf(text, contentRange(text, last ?? key)).end, `${newline}${margin}- ${OURS}`];
}

const marginOf = (text: string, at: number): string => /^ */.exec(text.slice(lineStart(text, at)))![0];

/** An item may begin on a later line than its dash. */
function dashLine(text: string, item?: ParsedNode): { start: number; margin: string } | undefined {
  if (!item) return undefined;
  const dash = [...text.slice(0, item.range[0]).matchAll(/^( *)-(?!\S)/gm)].at(-1);
  return dash && { start: dash.index, margin: dash[1]! };
}
