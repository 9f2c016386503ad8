// A shortcut is written as `Mod+Shift+E`, `Space`, `Left` or `F2`, where Mod is Ctrl or ⌘.

const IS_MAC = navigator.userAgent.includes('Macintosh');
const KEY_NAMES = new Map([
  [' ', 'Space'],
  ['ArrowLeft', 'Left'],
  ['ArrowRight', 'Right'],
  ['ArrowUp', 'Up'],
  ['ArrowDown', 'Down'],
]);
const SYMBOLS = new Map([
  ['Mod', IS_MAC ? '⌘' : 'Ctrl'],
  ['Shift', IS_MAC ? '⇧' : 'Shift'],
  ['Alt', IS_MAC ? '⌥' : 'Alt'],
  ['Left', '←'],
  ['Right', '→'],
  ['Up', '↑'],
  ['Down', '↓'],
]);

export function isShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split('+');
  const key = parts.pop()!;
  if (parts.includes('Mod') !== (IS_MAC ? event.metaKey : event.ctrlKey)) return false;
  // Many layouts need Shift or Alt to type a bracket or a full stop.
  if (/^\W$/.test(key)) return event.key === key;
  return (
    keyName(event).toLowerCase() === key.toLowerCase() &&
    parts.includes('Shift') === event.shiftKey &&
    parts.includes('Alt') === event.altKey
  );
}

/** A key goes by its place where the layout has no Latin letters, as in Russian, or no plain digits, as in French. */
function keyName({ key, code }: KeyboardEvent): string {
  const byPlace = code.startsWith('Digit') || (code.startsWith('Key') && /\P{ASCII}/u.test(key));
  return byPlace ? code.at(-1)! : (KEY_NAMES.get(key) ?? key);
}

/** As this system writes it. */
export function shortcutLabel(shortcut: string): string {
  return shortcut
    .split('+')
    .map((part) => SYMBOLS.get(part) ?? part)
    .join(IS_MAC ? '' : ' ');
}
