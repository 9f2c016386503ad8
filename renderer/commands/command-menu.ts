import { openMenu } from '../ui/menu.svelte';
import { type Command, isEnabled } from './registry.svelte';

/** Opens a menu of commands, each as it stands now. */
export function openCommandMenu(event: MouseEvent, listed: readonly Command[]): void {
  openMenu(
    event,
    listed.map((command) => ({ ...command, checked: command.checked?.(), disabled: !isEnabled(command) })),
  );
}
