// A display model that Diptych wrote holds two checksums: one tells whether its source has changed since, and the other
// whether it has been edited itself. Neither counts spacing, line ends, or the order of keys.
import { compareText } from '../../base/compare-text';
import { isObject, type JsonObject } from '../../files/json';
import { readList, readText } from '../../files/json-values';
import { bytesOf } from '../../files/text';
import { crc32 } from '../../files/zip/entry';
import type { Model } from '../../model/model';
import { textureId } from './write-textures';

export const DISPLAY_MARK = 'written_by_diptych';
const FORMAT = /^1-([0-9a-f]+)-([0-9a-f]+)$/;

const withSortedKeys = (_: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b))) : value;
const spelledOut = (value: unknown): string => JSON.stringify(value, withSortedKeys);
const checksum = (json: JsonObject): string => crc32(bytesOf(spelledOut(json))).toString(16);

/** Of what players see, in which the order of the cubes and the names of the textures play no part. */
export const lookOfDisplay = (json: JsonObject): string =>
  checksum({
    ...json,
    [DISPLAY_MARK]: undefined,
    textures: undefined,
    elements: readList(json.elements).map(spelledOut).sort(),
  });

/** The file's text, with a line for each cube. */
export function markedText(json: JsonObject): string {
  const parts = Object.entries({ [DISPLAY_MARK]: `1-${lookOfDisplay(json)}-${checksum(json)}`, ...json });
  const lines = parts.flatMap(([key, value]) => (value === undefined ? [] : `  "${key}": ${inLines(value)}`));
  return `{\n${lines.join(',\n')}\n}\n`;
}

function inLines(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(([key, part]) => `    ${isList ? '' : `"${key}": `}${JSON.stringify(part)}`);
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n  ${isList ? ']' : '}'}`;
}

/** `look` is `lookOfDisplay` of what was written. Nothing for a file that is the author's own. */
export function readDisplayMark({
  [DISPLAY_MARK]: mark,
  ...json
}: JsonObject): { look: string; isEdited: boolean } | undefined {
  const [, look, whole] = FORMAT.exec(readText(mark)) ?? [];
  return look === undefined ? undefined : { look, isEdited: whole !== checksum(json) };
}

/** A marked file numbers its textures by position, as the server does. Blockbench's exports go by their ids. */
export function withMarkResolved(marked: JsonObject, model: Model): JsonObject {
  const { [DISPLAY_MARK]: mark, ...json } = marked;
  if (mark === undefined || !isObject(json.textures)) return marked;
  const slots = Object.entries(json.textures).map(([key, slot]) => {
    const texture = /^\d+$/.test(key) ? model.textures[Number(key)] : undefined;
    return [key, texture?.image && typeof slot === 'string' && !/[#:/]/.test(slot) ? textureId(model, texture) : slot];
  });
  return { ...json, textures: Object.fromEntries(slots) };
}
