// Editors leave the author's folders, and so often their name, in what they save. The server needs none of that.
import { visit } from 'jsonc-parser';
import type { Codecs } from '../files/host';
import { lastPartOf } from '../files/paths';
import { PNG_SIGNATURE, joined } from '../files/png/format';
import { bytesOf, textOf } from '../files/text';
import { viewOf } from '../files/zip/read';

const DRIVE = String.raw`[A-Za-z]:[\\/]+[^\\/\s]`;
const SHARE = String.raw`\\\\[\w.-]+\\+[\w$]`;
const HOME = String.raw`(?:~|/(?:Users|home|Volumes|mnt|media|root|tmp|var|opt|srv|private|storage|sdcard))/`;
const MACHINE_PATH = String.raw`(?:file:/|${DRIVE}|${SHARE}|${HOME})`;
/** A value that is a path and nothing else may start at any root, or climb to one. */
const AT_THE_START = new RegExp(String.raw`^\s*(?:${MACHINE_PATH}|/[^\s/]+/|(?:\.\.[\\/])+(?:Users|home)[\\/])`);
const ANYWHERE = new RegExp(String.raw`(?<![\w./:\\-])${MACHINE_PATH}`);
const EMBEDDED_PNG = 'data:image/png;base64,';

export const isMachinePath = (text: string): boolean => AT_THE_START.test(text);

/** Where a text first names such a path, or −1. */
export const machinePathIn = (text: string): number => text.search(ANYWHERE);

/** JSON in which each such path is cut to its last part, which is all that the server's search goes by. No other value changes. */
export function jsonWithoutPaths(bytes: Uint8Array, codecs: Codecs): Uint8Array {
  const text = textOf(bytes);
  const parts: string[] = [];
  let done = 0;
  const replace = (offset: number, length: number, replacement: string): void => {
    parts.push(text.slice(done, offset), replacement);
    done = offset + length;
  };
  let property = '';
  visit(text, {
    onObjectProperty: (name) => void (property = name),
    onLiteralValue(value: unknown, offset, length) {
      if (typeof value !== 'string') return;
      const clean = valueWithoutPaths(property, value, codecs);
      if (clean !== value) replace(offset, length, JSON.stringify(clean));
    },
    onComment(offset, length) {
      if (machinePathIn(text.slice(offset, offset + length)) >= 0) replace(offset, length, '');
    },
  });
  return parts.length === 0 ? bytes : bytesOf(parts.join('') + text.slice(done));
}

function valueWithoutPaths(property: string, value: string, codecs: Codecs): string {
  if (!value.startsWith(EMBEDDED_PNG)) return property === 'file' || isMachinePath(value) ? lastPartOf(value) : value;
  const png = codecs.decodeBase64(value.slice(EMBEDDED_PNG.length));
  const clean = pngWithoutPaths(png);
  return clean === png ? value : EMBEDDED_PNG + codecs.encodeBase64(clean);
}

/** Length, type and checksum. */
const CHUNK_FRAME = 12;

/** A PNG without the notes that hold such a path or, being compressed, might. Other notes, such as a copyright, stay. */
export function pngWithoutPaths(png: Uint8Array): Uint8Array {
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
