import type { Icon } from './icon';

export interface MenuItem {
  label: string;
  icon?: Icon;
  /** Given for an item that is on or off. */
  checked?: boolean;
  disabled?: boolean;
  run: () => unknown;
}

export type MenuEntry = MenuItem | 'separator';

interface OpenMenu {
  entries: readonly MenuEntry[];
  anchor: DOMRect;
  /** Where focus goes back to. */
  opener: Element | null;
  byKeyboard: boolean;
}

class Menu {
  current = $state.raw<OpenMenu>();
}

export const menu = new Menu();

/** Opens a menu at the pointer for a `contextmenu` event, or below the element that was clicked. */
export function openMenu(event: MouseEvent, entries: readonly MenuEntry[]): void {
  event.preventDefault();
  const anchor =
    event.type === 'contextmenu'
      ? new DOMRect(event.clientX, event.clientY)
      : (event.currentTarget as Element).getBoundingClientRect();
  const opener = document.activeElement;
  menu.current = { entries, anchor, opener, byKeyboard: opener?.matches(':focus-visible') ?? false };
}
