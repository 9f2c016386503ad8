<!-- @component Draws the one open menu. Rows of long lists call `openMenu` instead of each holding a menu. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { DropdownMenu } from 'bits-ui';
  import { menu, type MenuItem } from './menu.svelte';
  import { attempt } from './toasts.svelte';

  let content = $state<HTMLElement | null>(null);

  /** A menu that the keyboard opened starts on its first item. */
  function focusFirstItem(event: Event): void {
    if (!menu.current?.byKeyboard) return;
    event.preventDefault();
    content?.querySelector<HTMLElement>('.menu-item:not([data-disabled])')?.focus();
  }

  function close(): void {
    const opener = menu.current?.opener;
    menu.current = undefined;
    if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
  }

  function choose(item: MenuItem): void {
    close();
    // After focus has gone back, so that a dialog which this opens keeps it.
    queueMicrotask(() => void attempt(item.run));
  }
</script>

{#each menu.current ? [menu.current] : [] as open (open)}
  <DropdownMenu.Root bind:open={() => true, close}>
    <DropdownMenu.Portal>
      <DropdownMenu.Content
        class="menu"
        aria-label="Actions"
        customAnchor={{ getBoundingClientRect: () => open.anchor }}
        align="start"
        sideOffset={4}
        collisionPadding={8}
        preventScroll={false}
        bind:ref={content}
        onOpenAutoFocus={focusFirstItem}
        onCloseAutoFocus={(event) => event.preventDefault()}
      >
        {#each open.entries as entry, index (index)}
          {#if entry === 'separator'}
            <DropdownMenu.Separator class="menu-separator" />
          {:else}
            {const Glyph = $derived(entry.checked ? Check : entry.icon)}
            {const Item = $derived(entry.checked === undefined ? DropdownMenu.Item : DropdownMenu.CheckboxItem)}
            <Item
              class="row menu-item"
              {...entry.checked !== undefined && { checked: entry.checked }}
              disabled={entry.disabled}
              onSelect={() => choose(entry)}
            >
              <span class="mark">
                {#if Glyph}<Glyph size={14} />{/if}
              </span>
              <span class="truncate">{entry.label}</span>
            </Item>
          {/if}
        {/each}
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  </DropdownMenu.Root>
{/each}

<style>
  .mark {
    display: grid;
    flex: 0 0 14px;
    color: var(--text-faint);
  }
  :global {
    .menu {
      z-index: 20;
      min-width: 180px;
      max-width: 380px;
      max-height: var(--bits-floating-available-height);
      padding: var(--space-1);
      overflow-y: auto;
      border-radius: var(--radius-lg);
      outline: none;
      background: var(--bg-raised);
      box-shadow: var(--shadow);
    }
    .menu-item.row[data-highlighted] {
      outline: none;
      background: var(--bg-selected);
    }
    .menu-item[data-disabled] {
      opacity: 0.45;
    }
    .menu-separator {
      margin: var(--space-1) var(--space-2);
      border-top: 1px solid var(--line);
    }
  }
</style>
