import BookOpen from '@lucide/svelte/icons/book-open';
import FolderOpen from '@lucide/svelte/icons/folder-open';
import Shapes from '@lucide/svelte/icons/shapes';
import SunMoon from '@lucide/svelte/icons/sun-moon';
import type { DesktopApi } from '#core/contract/desktop';
import type { Command } from '../commands/registry.svelte';
import { desktop } from '../connection/desktop';
import { problems } from '../problems/problems.svelte';
import { project } from '../project/project.svelte';
import { copyText } from '../ui/clipboard';
import { theme, THEME_CHOICES } from '../ui/theme.svelte';
import { toast } from '../ui/toasts.svelte';

const THEME_LABELS = { dark: 'Dark theme', light: 'Light theme', system: "Follow the system's theme" };
const OPENING = { menu: 'File', group: 'open' } as const;

/** Those that need no project. */
export const APP_COMMANDS: Command[] = [
  {
    ...OPENING,
    id: 'project.open',
    label: 'Open folder…',
    shortcut: 'Mod+O',
    icon: FolderOpen,
    run: () => (desktop ? desktop.chooseProject() : explainOpening()),
  },
  ...(desktop ? openingCommands(desktop) : []),
  ...THEME_CHOICES.map((choice): Command => ({
    id: `theme.${choice}`,
    label: THEME_LABELS[choice],
    menu: 'View',
    group: 'theme',
    icon: SunMoon,
    checked: () => theme.choice.value === choice,
    run: () => (theme.choice.value = choice),
  })),
  { id: 'help.codes', label: 'Problem codes', menu: 'Help', icon: BookOpen, run: () => (problems.lookingUp = '') },
];

/** A page may not name a folder for the workspace to trust. */
function explainOpening(): void {
  toast('In a browser, the command line chooses the folder. Run "diptych studio <folder>" in a terminal.', {
    action: { label: 'Copy command', run: () => copyText('diptych studio ', 'the command') },
  });
}

function openingCommands(app: DesktopApi): Command[] {
  return [
    { ...OPENING, id: 'project.sample', label: 'Open the sample project', icon: Shapes, run: () => app.openSample() },
    {
      ...OPENING,
      id: 'project.close',
      label: 'Close project',
      enabled: () => project.root !== undefined,
      run: () => app.closeProject(),
    },
  ];
}
