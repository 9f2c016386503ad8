import { untrack } from 'svelte';
import type { MenuCommand } from '#core/contract/desktop';
import type { Icon } from '../ui/icon';
import { attempt } from '../ui/toasts.svelte';

/** One thing that the user can do, by its shortcut, from the palette or from a native menu. */
export interface Command extends Pick<MenuCommand, 'id' | 'label' | 'menu' | 'group' | 'shortcut'> {
  icon?: Icon;
  /** These two are read reactively. */
  enabled?: () => boolean;
  checked?: () => boolean;
  /** A failure is shown to the user. */
  run: () => unknown;
}

export const isEnabled = (command: Command): boolean => command.enabled?.() ?? true;

class Commands {
  /** One for each mounted component. Two can hold the same commands, while one component replaces another. */
  offers = $state.raw<readonly { commands: readonly Command[] }[]>([]);
  readonly all = $derived(this.offers.flatMap((offer) => offer.commands));

  get(id: string): Command | undefined {
    return this.all.find((command) => command.id === id);
  }

  run(id: string): void {
    const command = this.get(id);
    if (command && isEnabled(command)) void attempt(command.run);
  }
}

export const commands = new Commands();

/** Call it while a component initialises. The commands are offered for as long as that component is mounted. */
export function offerCommands(offered: readonly Command[]): void {
  $effect(() => {
    let isMounted = true;
    // The menus ask once more after a component has gone, when its state must not be read.
    const whileMounted = (command: Command): Command => ({
      ...command,
      enabled: () => isMounted && isEnabled(command),
      checked: command.checked && (() => isMounted && command.checked!()),
    });
    const offer = { commands: offered.map(whileMounted) };
    commands.offers = [...untrack(() => commands.offers), offer];
    return () => {
      isMounted = false;
      // Teardown code sees state as it was before this update, which would undo other components' changes.
      queueMicrotask(() => (commands.offers = commands.offers.filter((other) => other !== offer)));
    };
  });
}
