import lzutf8 from 'lzutf8';
import { isObject, type JsonObject, parseJsonOfAnyDepth } from '../../files/json';
import { LIMITS } from '../../files/limits';
import { FileRefused } from '../../files/refusal';
import { type Position, textOf } from '../../files/text';
import { checkLimit } from '../check-limit';
import type { Flaw } from '../flaws';

const COMPRESSED = '<lz>';
const START: Position = { line: 1, column: 1 };

/** A model file's JSON, however Blockbench stored it. */
export function readModelJson(bytes: Uint8Array, flaws: Flaw[]): JsonObject {
  checkLimit(bytes.length, LIMITS.fileBytes, 'bytes in a file');
  let text = textOf(bytes);
  if (text.startsWith(COMPRESSED)) {
    text = decompress(text.slice(COMPRESSED.length));
    checkLimit(text.length, LIMITS.fileBytes, 'bytes in a file');
    flaws.push({ kind: 'compressed', reason: 'it is a compressed backup' });
  }

  const parsed = parseJsonOfAnyDepth(text);
  if (parsed.fault) {
    const { reason, line, column } = parsed.fault;
    throw unreadable(`It is not valid JSON at line ${line}, column ${column}: ${reason}`, { line, column });
  }
  if (!parsed.strict) flaws.push({ kind: 'loose-json', reason: 'it has comments or trailing commas' });

  const { value } = parsed;
  if (!isObject(value) || !(isObject(value.meta) || Array.isArray(value.outliner))) {
    throw unreadable('It is JSON, but not a Blockbench model', START);
  }
  return value;
}

function decompress(text: string): string {
  try {
    return lzutf8.decompress(text, { inputEncoding: 'StorageBinaryString' });
  } catch {
    throw unreadable('It is a compressed backup, and is damaged', START);
  }
}

function unreadable(cause: string, position: Position): FileRefused {
  return new FileRefused(
    'file-unreadable',
    `${cause}. The model is left out of the pack, so players do not see it.`,
    'Save it again from Blockbench, or restore it from a backup.',
    position,
  );
}
