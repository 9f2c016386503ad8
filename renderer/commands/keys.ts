import { isShortcut } from '../ui/shortcuts';
import { commands, isEnabled } from './registry.svelte';

const TYPED_INTO = 'input:not([type=range], [type=checkbox], [type=color]), textarea, [contenteditable]';
const TEXT_EDITING = /^Mod\+(Shift\+)?([ACVXYZ]|Left|Right|Up|Down|Home|End)$/;

/** A click leaves focus on its button or drop-down, but Space after a click means "play", not "click again". */
let clicked: Element | null = null;

export function noteClick(event: PointerEvent): void {
  clicked = (event.target as Element).closest('button, select');
}

/** Runs the command whose shortcut was pressed, unless the focused control has its own use for the keys. */
export function runShortcut(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.key === 'Tab') clicked = null;
  if (event.defaultPrevented || target.closest('[role=dialog], [role=menu]')) return;
  const command = commands.all.find((one) => one.shortcut && isShortcut(event, one.shortcut) && isEnabled(one));
  if (!command || usesKeys(target, command.shortcut!)) return;
  event.preventDefault();
  commands.run(command.id);
}

function usesKeys(control: Element, shortcut: string): boolean {
  if (/\bF\d/.test(shortcut)) return false;
  if (shortcut.startsWith('Mod+')) return TEXT_EDITING.test(shortcut) && control.matches(TYPED_INTO);
  if (control === clicked) return false;
  if (control.matches(`${TYPED_INTO}, select`)) return true;
  if (shortcut === 'Space' || shortcut === 'Enter') return control.matches('button, summary, [type=checkbox]');
  return /(Left|Right|Up|Down|Home|End)$/.test(shortcut) && control.matches('[type=range]');
}
