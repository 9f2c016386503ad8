import Box from '@lucide/svelte/icons/box';
import Braces from '@lucide/svelte/icons/braces';
import Clapperboard from '@lucide/svelte/icons/clapperboard';
import File from '@lucide/svelte/icons/file';
import FileText from '@lucide/svelte/icons/file-text';
import Image from '@lucide/svelte/icons/image';
import Settings from '@lucide/svelte/icons/settings';
import Shapes from '@lucide/svelte/icons/shapes';
import Sparkles from '@lucide/svelte/icons/sparkles';
import { isTypePath } from '#core/data/types/type-file';
import { extensionOf, folded, isModelPath, nameOf } from '#core/files/paths';
import { SETTINGS_FILE } from '#core/settings/settings';
import type { Icon } from '../ui/icon';

/** `data` is described by one of the project's own types; `text` can be edited, but only as text. */
export type FileKind = 'model' | 'effect' | 'settings' | 'scenario' | 'type' | 'data' | 'texture' | 'text' | 'other';

export const KIND_ICONS: Record<FileKind, Icon> = {
  model: Box,
  effect: Sparkles,
  settings: Settings,
  scenario: Clapperboard,
  type: Shapes,
  data: Braces,
  texture: Image,
  text: FileText,
  other: File,
};

export const FILE_KINDS = Object.keys(KIND_ICONS) as FileKind[];

/** Nearly every model is a `.bbmodel`, so that extension goes without saying. */
export const shortName = (file: string): string => nameOf(file).replace(/\.bbmodel$/i, '');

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
