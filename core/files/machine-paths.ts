// Editors leave the author's folders, and so often their name, in what they save. The server needs none of that.
import { visit } from 'jsonc-parser';
import type { Codecs, FoundFile } from './host';
import { parseJson } from './json';
import { extensionOf, lastPartOf } from './paths';
import { PNG_SIGNATURE, joined } from './png/format';
import { pngSize } from './png/size';
import { bytesOf, textOf } from './text';
import { viewOf } from './zip/read';

const DRIVE = String.raw`[A-Za-z]:[\\/]+[^\\/\s]`;
const SHARE = String.raw`\\\\[\w.-]+\\+[\w$]`;
const HOME = String.raw`(?:~|/(?:Users|home|Volumes|mnt|media|root|tmp|var|opt|srv|private|storage|sdcard))/`;
const MACHINE_PATH = String.raw`(?:file:/|${DRIVE}|${SHARE}|${HOME})`;
const ANY_ROOT = String.raw`/(?!textures/)[^\s/"]+/`;
/** A value that is a path and nothing else may start at any root but a pack's, or climb to one. */
const AT_THE_START = new RegExp(String.raw`^\s*(?:${MACHINE_PATH}|${ANY_ROOT}|(?:\.\.[\\/])+(?:Users|home)[\\/])`);
const ANYWHERE = new RegExp(String.raw`(?<![\w./:\\-])${MACHINE_PATH}`);
/** With its folders, as far as a sentence lets them be told. It may have been joined to a folder of the project. */
const FOLDERS_IN_TEXT = new RegExp(
  String.raw`(?:(?<![\w./:\\-])(?=${MACHINE_PATH})|(?<=")(?=${ANY_ROOT})|(?<=/)(?=${DRIVE}|${HOME}))(?:[A-Za-z]+:)?(?:[^",:\\/\n]*[\\/])+`,
  'g',
);
/** Passes over a report of megabytes three times as fast. */
const MAY_HOLD_FOLDERS = new RegExp(`"${ANY_ROOT}|${MACHINE_PATH}`);
/** Spares most JSON a walk: a value that starts as a path does, a `file` in a folder, or a path in a comment. */
const MAY_HOLD_PATH = new RegExp(String.raw`(?<!\\)"\s*(?:[/\\]|\.\.)|"file"\s*:\s*"[^"/\\]*[/\\]|${MACHINE_PATH}`);
const EMBEDDED_PNG = /(?<="data:image\/png;base64,)[\w+/=]+(?=")/g;

export const isMachinePath = (text: string): boolean => AT_THE_START.test(text);

/** Where a text first names such a path, or −1. */
export const machinePathIn = (text: string): number => text.search(ANYWHERE);

/** A sentence in which each such path is cut to its last part. */
export const textWithoutPaths = (text: string): string =>
  MAY_HOLD_FOLDERS.test(text) ? text.replace(FOLDERS_IN_TEXT, '…/') : text;

/** A companion as it leaves the author's machine. A `.yml` is the author's own writing, and broken JSON cannot be walked. */
export function fileWithoutPaths({ path, bytes }: FoundFile, codecs: Codecs): Uint8Array {
  if (extensionOf(path) === 'png') return pngWithoutPaths(bytes);
  return extensionOf(path) === 'json' && !parseJson(textOf(bytes)).fault ? jsonWithoutPaths(bytes, codecs) : bytes;
}

/** JSON in which each such path is cut to its last part, which is all that the server's search goes by. No other value changes. */
export function jsonWithoutPaths(bytes: Uint8Array, codecs: Codecs): Uint8Array {
  const text = textOf(bytes);
  const cut = MAY_HOLD_PATH.test(text) ? withValuesCut(text) : text;
  const clean = cut.replace(EMBEDDED_PNG, (base64) => {
    const png = codecs.decodeBase64(base64);
    const kept = pngWithoutPaths(png);
    return kept === png ? base64 : codecs.encodeBase64(kept);
  });
  return clean === text ? bytes : bytesOf(clean);
}

function withValuesCut(json: string): string {
  const parts: string[] = [];
  let done = 0;
  const replace = (offset: number, length: number, replacement: string): void => {
    parts.push(json.slice(done, offset), replacement);
    done = offset + length;
  };
  let property = '';
  visit(json, {
    onObjectProperty: (name) => void (property = name),
    onLiteralValue(value: unknown, offset, length) {
      const isPath = typeof value === 'string' && (property === 'file' || isMachinePath(value));
      if (isPath && lastPartOf(value) !== value) replace(offset, length, JSON.stringify(lastPartOf(value)));
    },
    onComment(offset, length) {
      if (machinePathIn(json.slice(offset, offset + length)) >= 0) replace(offset, length, '');
    },
  });
  return parts.join('') + json.slice(done);
}

/** Length, type and checksum. */
const CHUNK_FRAME = 12;

/** A PNG without the notes that hold such a path or, being compressed, might. Other notes, such as a copyright, stay. */
export function pngWithoutPaths(png: Uint8Array): Uint8Array {
  if (!pngSize(png)) return png;
  const view = viewOf(png);
  const kept: Uint8Array[] = [];
  let done = 0;
  for (let at = PNG_SIGNATURE.length, end; at + CHUNK_FRAME <= png.length; at = end) {
    end = at + CHUNK_FRAME + view.getUint32(at);
    if (!mayHoldPath(textOf(png.subarray(at + 4, at + 8)), png.subarray(at + 8, end - 4))) continue;
    kept.push(png.subarray(done, at));
    done = end;
  }
  return kept.length === 0 ? png : joined([...kept, png.subarray(done)]);
}

function mayHoldPath(type: string, data: Uint8Array): boolean {
  if (type === 'zTXt' || (type === 'iTXt' && data[data.indexOf(0) + 1] === 1)) return true;
  return ['tEXt', 'iTXt', 'eXIf'].includes(type) && machinePathIn(textOf(data)) >= 0;
}
