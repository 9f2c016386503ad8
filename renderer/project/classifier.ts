import { isTypePath } from '#core/data/types/type-file';
import { extensionOf, folded, isModelPath } from '#core/files/paths';
import { SETTINGS_FILE } from '#core/settings/settings';
import type { FileKind } from './file-kinds';

const TEXT_EXTENSIONS = new Set(['json', 'mcmeta', 'yml', 'yaml', 'lua', 'txt', 'md']);

/** Gives the function that tells the kind of each of a project's files. */
export function classifier(dataFiles: readonly string[], effectFiles: readonly string[]): (file: string) => FileKind {
  const data = new Set(dataFiles);
  const effects = new Set(effectFiles);
  return (file) => {
    const extension = extensionOf(file);
    if (isModelPath(file)) return 'model';
    if (folded(file) === SETTINGS_FILE) return 'settings';
    if (extension === 'scenario') return extension;
    if (isTypePath(file)) return 'type';
    if (data.has(file)) return 'data';
    if (effects.has(file)) return 'effect';
    if (extension === 'png') return 'texture';
    return TEXT_EXTENSIONS.has(extension) ? 'text' : 'other';
  };
}
