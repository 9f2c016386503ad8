import { type ValueEdit, editSjson } from '../data/sjson/apply-edits';
import { parseSjson } from '../data/sjson/parse';
import { editYaml } from '../data/yaml/edit';
import { parseYaml } from '../data/yaml/parse';
import { isModelPath } from '../files/paths';
import { bytesOf } from '../files/text';
import { isYamlPath } from '../settings/document';
import { editJsonText } from './edit-json';
import type { SourceEdit } from './remedy';

/** Keeps a byte order mark, and refuses bytes that it could not give back as they were. */
const exactDecoder = new TextDecoder('utf-8', { ignoreBOM: true, fatal: true });

/** Nothing for bytes that are not UTF-8. */
export function exactText(bytes: Uint8Array): string | undefined {
  try {
    return exactDecoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/** The file with these edits, and every other byte as it was. Nothing if it is not UTF-8, or its syntax is wrong. */
export function editedBytes(file: string, bytes: Uint8Array, edits: readonly SourceEdit[]): Uint8Array | undefined {
  const whole = exactText(bytes);
  if (whole === undefined) return undefined;
  const text = whole.replace(/^\uFEFF/, '');
  const parsed = isYamlPath(file) ? parseYaml(text) : parseSjson(text);
  if (!parsed.whole) return undefined;
  const edited = isModelPath(file)
    ? editJsonText(text, parsed.root, edits)
    : (isYamlPath(file) ? editYaml : editSjson)(text, whilePathsHold(edits as ValueEdit[]));
  return bytesOf(whole.slice(0, whole.length - text.length) + edited);
}

/** These editors work one edit at a time, so an edit that changes paths comes after those that use them. */
function whilePathsHold(edits: readonly ValueEdit[]): ValueEdit[] {
  const index = ({ path }: ValueEdit): number => Number(path.at(-1)) || 0;
  const others = edits.filter(({ action }) => action !== 'set');
  return [
    ...edits.filter(({ action }) => action === 'set'),
    ...others.sort((a, b) => b.path.length - a.path.length || index(b) - index(a)),
  ];
}
