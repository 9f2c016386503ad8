import { parseSjson } from '../data/sjson/parse';
import { bytesOf } from '../files/text';
import { exactText } from '../fix/edit-file';
import { editJsonText } from '../fix/edit-json';
import type { SourceEdit } from '../fix/remedy';
import { type ReferenceEdit, RenameRefused } from './reference';

/** A file with these values changed, and every other byte as it was. */
export function rewrite(file: string, bytes: Uint8Array, edits: readonly ReferenceEdit[]): Uint8Array {
  const text = exactText(bytes);
  const parsed = text === undefined ? undefined : parseSjson(text);
  if (text === undefined || !parsed?.whole) {
    const fault = text === undefined ? 'it is not UTF-8 text' : 'it has a syntax error';
    throw new RenameRefused(`${file} would have to change, and ${fault}. Repair it first.`);
  }
  // Only a particle key can lack the value, and a model is JSON.
  return bytesOf(editJsonText(text, parsed.root, edits.map(asSourceEdit)));
}

const asSourceEdit = ({ path, text, isKey }: ReferenceEdit): SourceEdit =>
  isKey ? { action: 'rename', path, key: text } : { action: 'set', path, value: text };
