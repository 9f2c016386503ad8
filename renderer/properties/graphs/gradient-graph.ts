// A gradient's graph. A stop's height is its opacity.
import { round } from '#core/base/math/scalar';
import { hexOf } from '#core/data/forms/colour';
import { type Field, setting } from '#core/data/forms/field';
import type { ValueEdit } from '#core/data/sjson/apply-edits';
import type { Json } from '#core/data/sjson/tree';
import { plainNumber } from '#core/files/json-values';
import { tintInto } from '#core/particles/engine/look';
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
import type { Graph, GraphHandle, NoGraph } from './graph';
import { GRAPH_INPUT, readAlone, samplesOver } from './sampling';

const HEX = /^(\s*#?)([\da-f]{2})?([\da-f]{6}\s*)$/i;

export function gradientGraph(field: Field): Graph | NoGraph {
  const entries = graphEntries(field);
  if (entries.length === 0) return { reason: 'A gradient without stops is white.' };
  if (entries.length > MOST_ENTRIES) return { reason: `A gradient of over ${MOST_ENTRIES} stops is not drawn.` };

  const gradient = isKeyed(field)
    ? Object.fromEntries(entries.map(({ member, json }) => [member.path.at(-1), json]))
    : entries.map(({ json }) => json);
  const tinting = { color: { gradient, interpolant: GRAPH_INPUT } };
  const { effect, scope } = readAlone({ components: { particle_appearance_tinting: tinting } });
  function colourAt(x: number): number[] {
    const channels = new Float64Array(4);
    scope.set(GRAPH_INPUT, x);
    tintInto(channels, 0, effect.appearance.tint);
    return [...channels];
  }

  const usesCapitals = entries.some(({ json }) => typeof json === 'string' && /[A-F]/.test(json));
  const handles = entries.map((entry, index): GraphHandle => {
    const { member, x, json } = entry;
    const channels = colourAt(x);
    const colour = hexOf(channels.slice(0, 3));
    return {
      x,
      y: channels[3]!,
      name: `Stop ${index + 1}`,
      entry: member,
      field: member,
      xRange: roomOf(field, entries, index),
      yRange: hasPlainAlpha(json) ? [0, 1] : undefined,
      colour,
      spoken: `${colour}, ${Math.round(100 * channels[3]!)}% opaque, at ${round(x, 3)}`,
      moving: (to) =>
        impliedOnce([...(to.y === undefined ? [] : fading(entry, to.y, usesCapitals)), ...placing(entry, to.x)]),
      removal: removalOf(entries, index, 1),
    };
  });

  function stopAt(x: number, alpha = colourAt(x)[3]!): Json {
    const { json: like } = entries.findLast((entry) => entry.x <= x) ?? entries[0]!;
    const rgb = colourAt(x).slice(0, 3);
    const hasAlpha = alpha < 1 || (Array.isArray(like) ? like.length > 3 : HEX.exec(String(like))?.[2] !== undefined);
    if (Array.isArray(like)) return [...rgb, ...(hasAlpha ? [alpha] : [])].map((channel) => round(channel, 3));
    return inCase(hexOf(hasAlpha ? [alpha, ...rgb] : rgb), usesCapitals);
  }

  const domain = domainOf(entries);
  const corners = entries.map(({ x }) => x);
  const samples = samplesOver(domain, corners).map((x) => ({ x, channels: colourAt(x) }));
  return {
    noun: 'stop',
    domain,
    line: samples.map(({ x, channels }) => ({ x, y: channels[3]! })),
    colours: samples.map(({ channels }) => hexOf(channels)),
    handles,
    adding: (near, y) =>
      isKeyed(field)
        ? insertingKey(field, entries, near, (x) => stopAt(x, y))
        : insertingAt(field, entries.filter(({ x }) => x < near).length, stopAt(near, y)),
  };
}

/** Writes an evenly spaced gradient with each stop's position, so that the stops can be moved sideways. */
export const givingPositions = (field: Field): ValueEdit[] =>
  setting(field, Object.fromEntries(graphEntries(field).map(({ x, json }) => [keyAt(round(x, 3)), json])));

const hasPlainAlpha = (json: Json): boolean =>
  Array.isArray(json)
    ? json.length >= 3 && plainNumber(json[3] ?? 1) !== undefined
    : typeof json === 'string' && HEX.test(json);

const inCase = (hex: string, usesCapitals: boolean): string => (usesCapitals ? hex.toUpperCase() : hex);

function fading({ member, json }: GraphEntry, alpha: number, usesCapitals: boolean): ValueEdit[] {
  if (Array.isArray(json))
    return [...member.implied, { action: 'set', path: [...member.path, 3], value: spelledLike(json[3], alpha) }];
  const [, start, , rgb] = HEX.exec(String(json))!;
  return setting(member, start! + inCase(hexOf([alpha]).slice(1), usesCapitals) + rgb!);
}
