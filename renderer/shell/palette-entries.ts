import { MENUS } from '#core/contract/desktop';
import { folderOf } from '#core/files/paths';
import { commands, isEnabled } from '../commands/registry.svelte';
import { KIND_ICONS, shortName } from '../project/file-kinds';
import { project } from '../project/project.svelte';
import { selection } from '../project/selection.svelte';
import type { Icon } from '../ui/icon';
import { wordMatcher } from '../ui/search';

export interface PaletteEntry {
  key: string;
  label: string;
  /** A command's menu, or a file's folder. */
  context: string;
  icon?: Icon;
  shortcut?: string;
  checked?: boolean;
  run: () => unknown;
}

/** What matches `query`, with the names that start with it first. */
export function paletteEntries(query: string, filesOnly: boolean): PaletteEntry[] {
  const matches = wordMatcher(query);
  const offered = commands.all
    .filter((command) => !filesOnly && command.id !== 'palette.open')
    .filter((command) => isEnabled(command) && matches(`${command.menu} ${command.label}`))
    .sort((a, b) => MENUS.indexOf(a.menu) - MENUS.indexOf(b.menu))
    .map(({ id, label, menu, icon, shortcut, checked, run }) => {
      return { key: id, label, context: menu, icon, shortcut, checked: checked?.(), run };
    });
  const files = [...project.modelFiles, ...project.otherFiles].filter(matches).map((file) => ({
    key: `/${file}`,
    label: shortName(file),
    context: folderOf(file),
    icon: KIND_ICONS[project.kindOf(file)],
    run: () => selection.open(file),
  }));
  const start = query.trim().toLowerCase();
  const rank = ({ label }: PaletteEntry): number => (label.toLowerCase().startsWith(start) ? 0 : 1);
  return [...offered, ...files].sort((a, b) => rank(a) - rank(b));
}
