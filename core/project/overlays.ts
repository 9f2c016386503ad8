// An overlay is a folder of a pack whose files, for some versions of the game, stand in for the pack's own.
import { type JsonObject, isObject } from '../files/json';
import { FIRST_RANGED_FORMAT } from './mcmeta';

/** The overlays that a `pack.mcmeta` declares. */
export function overlaysIn(metadata: JsonObject | undefined): JsonObject[] {
  const entries: unknown = isObject(metadata?.overlays) && metadata.overlays.entries;
  return Array.isArray(entries) ? entries.filter(isObject) : [];
}

/**
 * Overlays from packs of different ages, fit to be declared together. A client drops them all if one lacks
 * `min_format`, or unless every one has `formats` exactly when some overlay serves the formats before that key came.
 */
export function declaredAlike(overlays: readonly JsonObject[]): JsonObject[] {
  const ranges = overlays.map(formatRangeOf);
  const servesOld = ranges.some((range) => range && range[0] < FIRST_RANGED_FORMAT);
  return overlays.map((overlay, i) => {
    const range = ranges[i];
    if (!range) return overlay;
    const formats = servesOld ? (overlay.formats ?? range) : undefined;
    return { min_format: range[0], max_format: range[1], ...overlay, formats };
  });
}

/** The first and last major format. */
export type Formats = [first: number, last: number];

export function formatRangeOf({ formats, min_format, max_format }: JsonObject): Formats | undefined {
  const bounds = isObject(formats) ? [formats.min_inclusive, formats.max_inclusive] : [formats].flat();
  const [first, last] = [min_format ?? bounds[0], max_format ?? bounds.at(-1)].map((format) => [format].flat()[0]);
  return typeof first === 'number' && typeof last === 'number' ? [first, last] : undefined;
}

export const covers = (ranges: readonly Formats[], format: number): boolean =>
  ranges.some(([first, last]) => first <= format && format <= last);

/** Cuts the served formats into runs in which none of these ranges starts or ends. */
export function runsOf(ranges: readonly Formats[], [oldest, newest]: Formats): Formats[] {
  const cuts = ranges.flatMap(([first, last]) => [first, last + 1]).filter((cut) => cut > oldest && cut <= newest);
  const starts = [...new Set([oldest, ...cuts])].sort((a, b) => a - b);
  return starts.map((first, index) => [first, (starts[index + 1] ?? newest + 1) - 1]);
}
