import { removeValue, renameKey, setValue, swapWithNext } from './edit';
import type { Json, ValuePath } from './tree';

export type ValueEdit =
  | { action: 'set'; path: ValuePath; value: Json }
  | { action: 'remove'; path: ValuePath }
  | { action: 'rename'; path: ValuePath; key: string }
  | { action: 'swapWithNext'; path: ValuePath };

export function editSjson(text: string, edits: readonly ValueEdit[]): string {
  return edits.reduce((edited, edit) => {
    if (edit.action === 'set') return setValue(edited, edit.path, edit.value);
    if (edit.action === 'rename') return renameKey(edited, edit.path, edit.key);
    return (edit.action === 'remove' ? removeValue : swapWithNext)(edited, edit.path);
  }, text);
}
