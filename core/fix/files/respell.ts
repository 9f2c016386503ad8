import { type ValuePath, pathText } from '../../data/sjson/tree';
import { quote } from '../../problems/wording';
import type { Misspelling } from '../near-miss';

/** A key, or a value, of a file that is no model. */
export function misspeltAt(
  file: string,
  path: ValuePath,
  part: 'key' | 'value',
  written: string,
  known: readonly string[],
): Misspelling {
  const what = part === 'key' ? `The key ${pathText(path.slice(-2))}` : pathText(path.slice(-3));
  return {
    written,
    known,
    respell: (meant) => [
      {
        file,
        what,
        before: quote(written),
        after: quote(meant),
        edits: [part === 'key' ? { action: 'rename', path, key: meant } : { action: 'set', path, value: meant }],
      },
    ],
  };
}
