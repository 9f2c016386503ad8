import FilePlus from '@lucide/svelte/icons/file-plus';
import Sparkles from '@lucide/svelte/icons/sparkles';
import { folderOf } from '#core/files/paths';
import type { Command } from '../commands/registry.svelte';
import { types } from '../documents/types.svelte';
import { createAndOpen } from '../project/file-actions';
import { effectsFolderOf } from '../project/new-file-prompt.svelte';
import { project } from '../project/project.svelte';
import { selection } from '../project/selection.svelte';
import type { MenuItem } from '../ui/menu.svelte';

const ACTIONS = [
  {
    id: 'file.newEffect',
    label: 'New effect…',
    icon: Sparkles,
    isOffered: () => true,
    runIn: (folder: string) => createAndOpen({ kind: 'effect', folder: effectsFolderOf(folder) }),
  },
  {
    id: 'file.newData',
    label: 'New data file…',
    icon: FilePlus,
    isOffered: () => types.registry.projectExtensions.length > 0,
    runIn: (folder: string) => createAndOpen({ kind: 'data', folder }),
  },
];

export const newFileMenu = (folder: string): MenuItem[] =>
  ACTIONS.filter(({ isOffered }) => isOffered()).map(({ label, icon, runIn }) => ({
    label,
    icon,
    run: () => runIn(folder),
  }));

export const NEW_FILE_COMMANDS = ACTIONS.map(({ isOffered, runIn, ...command }): Command => ({
  ...command,
  menu: 'File',
  group: 'new',
  enabled: () => project.isReachable && isOffered(),
  run: () => runIn(folderOf(selection.file ?? selection.model ?? '')),
}));
