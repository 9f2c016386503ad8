import { tick } from 'svelte';

/** Whether the value at `path` is the one at `ancestor` or inside it. Both are as `pathText` writes them. */
export const isPathWithin = (path: string, ancestor: string): boolean =>
  path.startsWith(ancestor) && /^(?:$|[.[])/.test(path.slice(ancestor.length));

/** Once the form shows an edit, and the menu that asked for it has handed the focus back. */
export function afterEdit(action: () => void): void {
  void tick().then(() => requestAnimationFrame(action));
}

/** Scrolls to a value in a form, or to the nearest that is shown, and puts the focus in it. */
export function focusValue(form: Element, path: string): void {
  const holders = [...form.querySelectorAll<HTMLElement>('[data-value]')];
  const holder = holders.findLast(({ dataset }) => isPathWithin(path, dataset.value!));
  const control =
    holder?.querySelector<HTMLElement>('input, select, textarea, .control button') ?? holder?.querySelector('button');
  holder?.scrollIntoView({ block: 'nearest' });
  control?.focus();
  // Typing replaces a stand-in, such as a new entry's name.
  if (control instanceof HTMLInputElement) control.select();
}
