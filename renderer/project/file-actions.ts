import Copy from '@lucide/svelte/icons/copy';
import CopyPlus from '@lucide/svelte/icons/copy-plus';
import ExternalLink from '@lucide/svelte/icons/external-link';
import FolderOpen from '@lucide/svelte/icons/folder-open';
import PencilLine from '@lucide/svelte/icons/pencil-line';
import Terminal from '@lucide/svelte/icons/terminal';
import { isModelPath } from '#core/files/paths';
import { modelIdOf } from '#core/model/names';
import { desktop } from '../connection/desktop';
import { copyText } from '../ui/clipboard';
import type { Icon } from '../ui/icon';
import type { MenuItem } from '../ui/menu.svelte';
import { type NewFileWish, newFilePrompt } from './new-file-prompt.svelte';
import { project } from './project.svelte';
import { renameRequest } from './rename-request.svelte';
import { selection } from './selection.svelte';

/** Something to do to a file. Each is in the file's context menu, and is a command for the selected file. */
interface FileAction {
  id: string;
  label: string;
  icon: Icon;
  shortcut?: string;
  /** Every file, if left out. */
  suits?: (file: string) => boolean;
  run: (file: string) => unknown;
}

const DESKTOP_ACTIONS: FileAction[] = [
  {
    id: 'file.blockbench',
    label: 'Open in Blockbench',
    icon: ExternalLink,
    shortcut: 'Mod+Shift+B',
    suits: (file) => /\.bbmodel$/i.test(file),
    run: (file) => desktop?.openInBlockbench(file),
  },
  { id: 'file.reveal', label: 'Show in file manager', icon: FolderOpen, run: (file) => desktop?.reveal(file) },
];

export const FILE_ACTIONS: FileAction[] = [
  ...(desktop ? DESKTOP_ACTIONS : []),
  {
    id: 'file.rename',
    label: 'Rename or move…',
    icon: PencilLine,
    shortcut: 'F2',
    suits: (file) => file !== project.settingsFile,
    run: (file) => (renameRequest.file = file),
  },
  {
    id: 'file.duplicate',
    label: 'Duplicate…',
    icon: CopyPlus,
    suits: (file) => ['effect', 'data', 'scenario'].includes(project.kindOf(file)),
    run: (original) => createAndOpen({ kind: 'duplicate', original }),
  },
  {
    id: 'file.copySpawn',
    label: 'Copy spawn command',
    icon: Terminal,
    suits: isModelPath,
    run: (file) => copyText(spawnCommand(file), 'the spawn command'),
  },
  { id: 'file.copyPath', label: 'Copy path', icon: Copy, run: (file) => copyText(file, 'the path') },
];

export function fileMenu(file: string): MenuItem[] {
  return FILE_ACTIONS.filter((action) => action.suits?.(file) ?? true).map(({ label, icon, run }) => ({
    label,
    icon,
    run: () => run(file),
  }));
}

export async function createAndOpen(wish: NewFileWish): Promise<void> {
  const file = await newFilePrompt.ask(wish);
  if (file !== undefined) selection.open(file);
}

/** A model that can walk is spawned on a mob, so that it does. */
function spawnCommand(file: string): string {
  const walks = project.model(file)?.summary?.animations.includes('walk');
  return `/fmm spawn ${walks ? 'dynamic' : 'static'} ${modelIdOf(file)}`;
}
