import type { JsonObject } from '../../files/json';
import { readFlag, readKeyword, readList, readObject, readText } from '../../files/json-values';
import type { Place } from '../../problems/problem';
import type { Flaw } from '../flaws';

/** What every part of the importer needs to know of the file. */
export interface ReadContext {
  /** Absent when the file gives none that can be read. */
  version?: readonly [major: number, minor: number];
  format: string;
  boxUv: boolean;
  /** Whether the first texture goes on every face. */
  singleTexture: boolean;
  /** Whether a texture's own UV size counts, rather than the project's. */
  uvSizePerTexture: boolean;
  quaternionsAllowed: boolean;
  textureUuids: string[];
  flaws: Flaw[];
}

const SINGLE_TEXTURE_FORMATS = ['bedrock', 'bedrock_old', 'modded_entity', 'skin'];
const PROJECT_UV_FORMATS = [...SINGLE_TEXTURE_FORMATS, 'bedrock_block', 'java_block'];

export function beginReading(document: JsonObject, flaws: Flaw[]): ReadContext {
  const meta = readObject(document.meta);
  const version = /^\s*(\d+)(?:\.(\d+))?/.exec(readText(meta.format_version ?? meta.format));
  const format = readKeyword(meta.model_format) || impliedFormat(document.meta);
  return {
    ...(version && { version: [Number(version[1]), Number(version[2] ?? 0)] }),
    format,
    boxUv: readFlag(meta.box_uv),
    singleTexture: SINGLE_TEXTURE_FORMATS.includes(format),
    uvSizePerTexture: !PROJECT_UV_FORMATS.includes(format),
    quaternionsAllowed: !PROJECT_UV_FORMATS.includes(format),
    textureUuids: readList(document.textures).map((texture) => readText(readObject(texture).uuid)),
    flaws,
  };
}

function impliedFormat(meta: unknown): string {
  if (meta === undefined) return 'free';
  return readFlag(readObject(meta).bone_rig) ? 'bedrock_old' : 'java_block';
}

export function isOlderThan({ version }: ReadContext, major: number, minor: number): boolean {
  return version !== undefined && (version[0] - major || version[1] - minor) < 0;
}

/** Blockbench saves a number that went wrong as null. We read a gap in a list of `size` as 0, and the server does not. */
export function noteGaps(reading: ReadContext, lists: unknown[], what: () => string, place: Place, size = 3): void {
  if (lists.some((list) => hasGap(list, size)))
    reading.flaws.push({ kind: 'coordinate-gap', reason: `${what()} has a coordinate that is null or missing`, place });
}

export function hasGap(list: unknown, size: number): boolean {
  return Array.isArray(list) && (list.length < size || list.includes(null) || list.includes(''));
}
