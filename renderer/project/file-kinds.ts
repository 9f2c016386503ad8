import Box from '@lucide/svelte/icons/box';
import Braces from '@lucide/svelte/icons/braces';
import Clapperboard from '@lucide/svelte/icons/clapperboard';
import File from '@lucide/svelte/icons/file';
import FileText from '@lucide/svelte/icons/file-text';
import Image from '@lucide/svelte/icons/image';
import Settings from '@lucide/svelte/icons/settings';
import Shapes from '@lucide/svelte/icons/shapes';
import Sparkles from '@lucide/svelte/icons/sparkles';
import { nameOf } from '#core/files/paths';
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
