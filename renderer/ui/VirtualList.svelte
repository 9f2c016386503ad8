<!--
  @component A list or tree of any length that is one tab stop. It moves `active` by arrow keys and keeps it in view.
  Each row spreads the attributes that it is given, and adds its own role.
-->
<script lang="ts" generics="T">
  import { untrack, type Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { Virtualizer } from 'virtua/svelte';
  import { clamp } from '#core/base/math/scalar';

  interface Props {
    role: 'tree' | 'listbox';
    label: string;
    items: readonly T[];
    keyOf: (item: T) => string;
    /** The key of the item that the keyboard is on. */
    active: string | undefined;
    /** The keyboard has moved to this item. */
    onmove: (item: T) => void;
    /** Any other key, pressed on the active item. */
    onkey?: (event: KeyboardEvent, item: T) => void;
    /** A right click, or the menu key. */
    onmenu?: (event: MouseEvent, item: T) => void;
    row: Snippet<[T, HTMLAttributes<HTMLElement>]>;
  }

  const PAGE = 10;
  const RIGHT_BUTTON = 2;
  /** Pixels: `--row` and `--space-1`. */
  const ROW_HEIGHT = 26;
  const PADDING = 4;

  const { role, label, items, keyOf, active, onmove, onkey, onmenu, row }: Props = $props();
  const id = $props.id();
  const activeIndex = $derived(items.findIndex((item) => keyOf(item) === active));
  const activeIsListed = $derived(activeIndex >= 0);
  let element: HTMLElement;

  export function focus(): void {
    element.focus();
  }

  export function scrollActiveToTop(rowsAbove: number): void {
    element.scrollTop = (activeIndex - rowsAbove) * ROW_HEIGHT;
  }

  /** Scrolls as many of the next rows into view as the active one leaves room for. */
  export function revealAfterActive(rows: number): void {
    const top = activeIndex * ROW_HEIGHT;
    const needed = top + (rows + 1) * ROW_HEIGHT + PADDING - element.clientHeight;
    element.scrollTop = Math.min(top, Math.max(element.scrollTop, needed));
  }

  let last: { key: string | undefined; index: number } | undefined;

  $effect(() => {
    const now = activeIsListed ? { key: active, index: activeIndex } : undefined;
    if (now) untrack(() => (last && last.key === now.key ? holdStill(last.index) : bringIntoView()));
    last = now;
  });

  function bringIntoView(): void {
    const top = activeIndex * ROW_HEIGHT;
    element.scrollTop = clamp(element.scrollTop, top + ROW_HEIGHT + PADDING - element.clientHeight, top);
  }

  /** As rows come and go above the active one, it keeps its place on the screen, if it had one. */
  function holdStill(formerIndex: number): void {
    const top = formerIndex * ROW_HEIGHT - element.scrollTop;
    if (top > -ROW_HEIGHT && top < element.clientHeight) element.scrollTop = activeIndex * ROW_HEIGHT - top;
  }

  function onkeydown(event: KeyboardEvent): void {
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: PAGE,
      PageUp: -PAGE,
      End: Infinity,
      Home: -Infinity,
    };
    const step = steps[event.key];
    if (step && items.length > 0) {
      event.preventDefault();
      onmove(items[clamp(activeIndex + step, 0, items.length - 1)]!);
    } else if (activeIsListed) onkey?.(event, items[activeIndex]!);
  }

  /** The menu key points at the list as a whole, so the menu is put under the active row. */
  function menuByKey(event: MouseEvent): void {
    if (event.target !== element || event.button === RIGHT_BUTTON || !activeIsListed) return;
    event.preventDefault();
    bringIntoView();
    const { left, bottom } = element.querySelector('[data-active]')!.getBoundingClientRect();
    onmenu?.(new MouseEvent('contextmenu', { clientX: left, clientY: bottom }), items[activeIndex]!);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (both roles are interactive) -->
<div
  bind:this={element}
  {role}
  tabindex="0"
  aria-label={label}
  aria-activedescendant={activeIsListed ? `${id}-${activeIndex}` : undefined}
  class={{ 'has-active': activeIsListed }}
  {onkeydown}
  oncontextmenu={menuByKey}
>
  <Virtualizer data={items} getKey={keyOf} itemSize={ROW_HEIGHT} keepMounted={activeIsListed ? [activeIndex] : []}>
    {#snippet children(item, index)}
      {@render row(item, {
        id: `${id}-${index}`,
        'data-active': index === activeIndex ? '' : undefined,
        oncontextmenu: (event) => onmenu?.(event, item),
      })}
    {/snippet}
  </Virtualizer>
</div>

<style>
  div {
    flex: 1;
    min-width: 0;
    min-height: 0;
    padding: 0 var(--space-1) var(--space-1);
    overflow-y: auto;
    overflow-anchor: none;
  }
  .has-active {
    outline: none;
  }
  div:focus-visible :global([data-active]) {
    outline: 1.5px solid var(--accent-text);
    outline-offset: -1.5px;
  }
</style>
