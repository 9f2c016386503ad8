import LayoutGrid from '@lucide/svelte/icons/layout-grid';
import PanelBottom from '@lucide/svelte/icons/panel-bottom';
import PanelLeft from '@lucide/svelte/icons/panel-left';
import PanelRight from '@lucide/svelte/icons/panel-right';
import Search from '@lucide/svelte/icons/search';
import Settings from '@lucide/svelte/icons/settings';
import { tick } from 'svelte';
import type { Command } from '../commands/registry.svelte';
import { problems } from '../problems/problems.svelte';
import { FILE_ACTIONS } from '../project/file-actions';
import { layout } from '../project/layout.svelte';
import { project } from '../project/project.svelte';
import { selection } from '../project/selection.svelte';
import type { Preference } from '../ui/preference.svelte';

const toggling = (shown: Preference<boolean>): Pick<Command, 'menu' | 'group' | 'checked' | 'run'> => ({
  menu: 'View',
  group: 'panes',
  checked: () => shown.value,
  run: () => (shown.value = !shown.value),
});

const GOING = { menu: 'View', group: 'go' } as const;

export const PROJECT_COMMANDS: Command[] = [
  {
    id: 'project.settings',
    label: 'Project settings',
    menu: 'File',
    group: 'project',
    shortcut: 'Mod+,',
    icon: Settings,
    run: () => selection.open(project.settingsFile),
  },
  {
    ...GOING,
    id: 'view.overview',
    label: 'Project overview',
    shortcut: 'Mod+Shift+O',
    icon: LayoutGrid,
    run: () => selection.open(selection.file === undefined ? selection.model : undefined),
  },
  {
    ...GOING,
    id: 'problems.search',
    label: 'Search problems',
    shortcut: 'Mod+Shift+M',
    icon: Search,
    run: searchProblems,
  },
  { ...GOING, id: 'problems.next', label: 'Next problem', shortcut: 'F8', run: () => stepProblems(1) },
  { ...GOING, id: 'problems.previous', label: 'Previous problem', shortcut: 'Shift+F8', run: () => stepProblems(-1) },
  { ...toggling(layout.filesShown), id: 'view.files', label: 'Files', shortcut: 'Mod+B', icon: PanelLeft },
  {
    ...toggling(layout.dockShown),
    id: 'view.dock',
    label: 'Problems and exports',
    shortcut: 'Mod+J',
    icon: PanelBottom,
  },
  { ...toggling(layout.inspectorShown), id: 'view.inspector', label: 'Inspector', shortcut: 'Mod+I', icon: PanelRight },
  ...FILE_ACTIONS.map(({ suits, run, ...action }): Command => ({
    ...action,
    menu: 'Model',
    group: 'file',
    enabled: () => selection.file !== undefined && (suits?.(selection.file) ?? true),
    run: () => run(selection.file!),
  })),
];

function stepProblems(by: 1 | -1): void {
  layout.showDockTab('problems');
  problems.step(by);
}

async function searchProblems(): Promise<void> {
  layout.showDockTab('problems');
  await tick();
  document.querySelector<HTMLInputElement>('#problem-search')?.select();
}
