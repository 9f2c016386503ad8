import { clamp, round } from '#core/base/math/scalar';
import { type Field, memberOf, membersOf, nodeOf, setting } from '#core/data/forms/field';
import { type Json, childOf, jsonOf, stringOf } from '#core/data/sjson/tree';
import { isObject } from '#core/files/json';
import { plainNumber, readKeyword } from '#core/files/json-values';
import { LEAST_NODES } from '#core/particles/effect/curves';
import type { ChainNode, EffectCurve } from '#core/particles/effect/effect';
import { applyCurves } from '#core/particles/engine/curves';
import {
  domainOf,
  graphEntries,
  type GraphEntry,
  impliedOnce,
  insertingAt,
  insertingKey,
  isKeyed,
  keyAt,
  MOST_ENTRIES,
  placing,
  removalOf,
  roomOf,
  spelledLike,
} from './entries';
import type { Extent, Graph, GraphHandle, NoGraph } from './graph';
import { GRAPH_INPUT, readAlone, samplesOver } from './sampling';

type Kind = EffectCurve['kind'];

const ANYWHERE: Extent = [-Infinity, Infinity];
/** The ends of a Catmull-Rom curve only give slopes. They are drawn this far outside it. */
const OVERHANG = 0.1;

/** `field` holds the nodes, and the `type` beside it says how they are joined. */
export function curveGraph(field: Field): Graph | NoGraph {
  const kind = kindOf(field);
  const entries = graphEntries(field);
  if (entries.length > MOST_ENTRIES) return { reason: `A curve of over ${MOST_ENTRIES} nodes is not drawn.` };

  const isChain = kind === 'bezier_chain';
  const nodes = isChain ? Object.fromEntries(entries.map(({ member, json }) => [member.path.at(-1), json])) : undefined;
  const written = { type: kind, input: GRAPH_INPUT, nodes: nodes ?? entries.map(({ json }) => json) };
  const { effect, scope } = readAlone({ curves: { 'variable.graph': written } });
  const [curve] = effect.curves;
  if (!curve || isChain !== isKeyed(field)) return unfit(field, entries, kind);

  function valueAt(x: number): number {
    scope.set(GRAPH_INPUT, x);
    applyCurves(effect.curves, scope.values);
    return scope.values[curve!.slot]!;
  }
  const handles =
    curve.kind === 'bezier_chain'
      ? entries.flatMap((_, index) => chainHandles(field, entries, curve.nodes, index))
      : listHandles(entries, kind, (index) => curve.nodes[index]!.evaluate());
  const domain = domainOf(entries);
  const corners = handles.map(({ x }) => x);
  const line = samplesOver(domain, corners).map((x) => ({ x, y: valueAt(x) }));

  const adding: Graph['adding'] = (near, y) => {
    if (isChain) {
      const slopeAt = (x: number): number => round((valueAt(x + 1e-4) - valueAt(x - 1e-4)) / 2e-4, 2);
      return insertingKey(field, entries, near, (x) => ({ value: y ?? round(valueAt(x), 3), slope: slopeAt(x) }));
    }
    const ends = kind === 'catmull_rom' ? 1 : 0;
    const index = clamp(handles.filter(({ x }) => x < near).length, ends, entries.length - ends);
    return insertingAt(field, index, clamp(y ?? round(valueAt(near), 3), ...rangeOf(entries[0]!.member)));
  };
  return { noun: 'node', domain, line, handles, adding: kind === 'bezier' ? undefined : adding };
}

/** Where the type has no `type` beside the nodes, a list is joined by lines and a dict is a chain. */
function kindOf(field: Field): Kind {
  const { parent } = field;
  if (parent?.type.kind !== 'struct' || !parent.type.fields.has('type'))
    return isKeyed(field) ? 'bezier_chain' : 'linear';
  const named = readKeyword(stringOf(childOf(parent.node, 'type')));
  return Object.hasOwn(LEAST_NODES, named) ? (named as Kind) : 'linear';
}

const rangeOf = ({ type }: Field): Extent => (type.kind === 'number' ? [type.min, type.max] : ANYWHERE);

function listHandles(entries: GraphEntry[], kind: Kind, valueOf: (index: number) => number): GraphHandle[] {
  const used = kind === 'bezier' ? entries.slice(0, 4) : entries;
  const last = used.length - 1;
  const pointOf = (index: number): { x: number; y: number } => ({
    x: kind === 'catmull_rom' ? clamp((index - 1) / (last - 2), -OVERHANG, 1 + OVERHANG) : index / Math.max(1, last),
    y: valueOf(index),
  });
  const pulled: Record<number, number> = kind === 'bezier' ? { 1: 0, 2: 3 } : { 0: 1, [last]: last - 1 };
  return used.map(({ member, json }, index) => ({
    ...pointOf(index),
    name: `Node ${index + 1}`,
    entry: member,
    field: member,
    yRange: plainNumber(json) === undefined ? undefined : rangeOf(member),
    stem: kind !== 'linear' && index in pulled ? pointOf(pulled[index]!) : undefined,
    spoken: typeof json === 'string' ? json : JSON.stringify(json),
    moving: ({ y }) => (y === undefined ? [] : setting(member, spelledLike(json, y))),
    removal: removalOf(entries, index, LEAST_NODES[kind]),
  }));
}

/** A node has a value and a slope for each side. The two sides share one, unless the file gives them their own. */
function chainHandles(field: Field, entries: GraphEntry[], nodes: ChainNode[], index: number): GraphHandle[] {
  const [entry, node] = [entries[index]!, nodes[index]!];
  const { member } = entry;
  const json = isObject(entry.json) ? entry.json : {};
  const keyOf = (side: string, part: string): string => (`${side}_${part}` in json ? `${side}_${part}` : part);

  function partOf(key: string): Pick<GraphHandle, 'entry' | 'field' | 'yRange'> & { old: Json | undefined } {
    const known = membersOf(member).find(({ path }) => path.at(-1) === key);
    const part = known ?? memberOf(member, key, member.type.kind === 'dict' ? member.type.value : member.type);
    const old = part.node && jsonOf(nodeOf(part));
    return { entry: member, field: part, old, yRange: plainNumber(old ?? 0) === undefined ? undefined : ANYWHERE };
  }

  const isSplit = keyOf('left', 'value') !== keyOf('right', 'value');
  const values = (isSplit ? (['left', 'right'] as const) : (['left'] as const)).map((side): GraphHandle => {
    const { old, ...part } = partOf(keyOf(side, 'value'));
    const y = node[`${side}Value`];
    return {
      ...part,
      x: node.at,
      y,
      name: `Node ${index + 1}${isSplit ? `, ${side}` : ''}`,
      xRange: roomOf(field, entries, index),
      spoken: `${y} at ${node.at}`,
      moving: (to) =>
        impliedOnce([
          ...(to.y === undefined ? [] : setting(part.field, spelledLike(old, to.y))),
          ...placing(entry, to.x),
        ]),
      removal: removalOf(entries, index, 1),
    };
  });

  const slope = (side: 'left' | 'right', neighbour: ChainNode | undefined): GraphHandle[] => {
    if (!neighbour || neighbour.at === node.at) return [];
    const { old, ...part } = partOf(keyOf(side, 'slope'));
    const [reach, stem] = [(neighbour.at - node.at) / 3, { x: node.at, y: node[`${side}Value`] }];
    const handle: GraphHandle = {
      ...part,
      x: node.at + reach,
      y: stem.y + node[`${side}Slope`] * reach,
      name: `Node ${index + 1}, ${side} slope`,
      stem,
      spoken: String(node[`${side}Slope`]),
      moving: ({ y }) => (y === undefined ? [] : setting(part.field, spelledLike(old, round((y - stem.y) / reach, 3)))),
    };
    return [handle];
  };
  return [...slope('left', nodes[index - 1]), ...values, ...slope('right', nodes[index + 1])];
}

/** A change of type can leave nodes that the new type cannot play. Their values can be carried over. */
function unfit(field: Field, entries: GraphEntry[], kind: Kind): NoGraph {
  if (!field.switches && isKeyed(field) !== (kind === 'bezier_chain'))
    return { reason: 'These nodes do not suit this type of curve.' };
  const values = entries.map(({ json }) => (isObject(json) ? ((json.value ?? json.right_value ?? 0) as Json) : json));
  const least = Math.max(2, LEAST_NODES[kind]);
  const list = [...values, ...Array<Json>(Math.max(0, least - values.length)).fill(values.at(-1) ?? 0)];
  if (kind !== 'bezier_chain') {
    const remedy = { label: isKeyed(field) ? 'Space the nodes evenly' : 'Add nodes', edits: setting(field, list) };
    return { reason: `This type needs a list of at least ${least} nodes.`, remedy };
  }
  const placed = list.map((value, index) => [keyAt(round(index / (list.length - 1), 3)), { value, slope: 0 }]);
  const remedy = { label: 'Give the nodes positions', edits: setting(field, Object.fromEntries(placed) as Json) };
  return { reason: 'A Bézier chain needs nodes at positions.', remedy };
}
