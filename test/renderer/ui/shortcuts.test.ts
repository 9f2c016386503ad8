import { expect, it, vi } from 'vitest';

vi.stubGlobal('navigator', { userAgent: 'Windows' });
const { isShortcut } = await import('../../../renderer/ui/shortcuts');

const SHORTCUTS = ['Mod+K', 'Mod+E', 'Mod+Shift+E', 'Mod+,', 'L', '1', '8', '[', '.', 'Left', 'Shift+Left', 'Space'];
const UNHELD = { ctrlKey: false, shiftKey: false, altKey: false, metaKey: false };

it.each([
  ['English', { key: 'E', code: 'KeyE', ctrlKey: true, shiftKey: true }, ['Mod+Shift+E']],
  ['English', { key: 'ArrowLeft', code: 'ArrowLeft', shiftKey: true }, ['Shift+Left']],
  ['English', { key: ',', code: 'Comma', ctrlKey: true }, ['Mod+,']],
  ['English', { key: ' ', code: 'Space' }, ['Space']],
  ['English', { key: '!', code: 'Digit1', shiftKey: true }, []],
  ['Dvorak', { key: 't', code: 'KeyK', ctrlKey: true }, []],
  ['Russian', { key: 'л', code: 'KeyK', ctrlKey: true }, ['Mod+K']],
  ['French', { key: '&', code: 'Digit1' }, ['1']],
  ['French', { key: '.', code: 'Comma', shiftKey: true }, ['.']],
  ['German', { key: '[', code: 'Digit8', altKey: true }, ['[']],
])('on a keyboard in %s, reads %j as %j', (_layout, pressed, expected) => {
  expect(SHORTCUTS.filter((shortcut) => isShortcut({ ...UNHELD, ...pressed }, shortcut))).toEqual(expected);
});
