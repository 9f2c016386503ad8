<!-- @component Fills its parent with a row of tabs and the chosen one's content. -->
<script lang="ts" generics="T extends { id: string; label: string; count?: number }">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    tabs: readonly T[];
    /** The chosen tab's id. While no tab has it, the first is shown. */
    value: string;
    label: string;
    children: Snippet<[T]>;
    /** Controls at the end of the row. */
    actions?: Snippet;
  }

  let { tabs, value = $bindable(), label, children, actions }: Props = $props();
  const shown = $derived((tabs.find((tab) => tab.id === value) ?? tabs[0])?.id ?? '');
</script>

<Tabs.Root class="tabs" bind:value={() => shown, (id) => (value = id)}>
  <div class="toolbar wraps">
    <Tabs.List class={['tab-list', { crowded: tabs.length > 4 }]} aria-label={label}>
      {#each tabs as tab (tab.id)}
        <Tabs.Trigger class="tab" value={tab.id}>
          <span class="truncate">{tab.label}</span>
          {#if tab.count}<span class="hint numeric">{tab.count}</span>{/if}
        </Tabs.Trigger>
      {/each}
    </Tabs.List>
    {@render actions?.()}
  </div>
  {#each tabs as tab (tab.id)}
    <Tabs.Content class="tab-content" value={tab.id}>
      {#if tab.id === shown}{@render children(tab)}{/if}
    </Tabs.Content>
  {/each}
</Tabs.Root>

<style>
  .toolbar {
    justify-content: flex-end;
    gap: 0 var(--space-1);
    padding-left: var(--space-1);
    box-shadow: inset 0 -1px var(--line);
  }
  :global {
    .tabs {
      display: flex;
      flex-direction: column;
      height: 100%;
      min-height: 0;
    }
    .tab-list {
      display: flex;
      flex: 1;
      height: var(--bar);
    }
    .tab {
      display: flex;
      align-items: center;
      gap: 6px;
      padding: 0 var(--space-2);
      color: var(--text-faint);
      font-size: var(--text-sm);
      font-weight: 500;
      white-space: nowrap;
    }
    .crowded {
      container-type: inline-size;
    }
    .crowded .tab {
      flex: 1 1 auto;
      justify-content: center;
      min-width: 0;
      padding: 0 2px;
    }
    @container (width < 340px) {
      .crowded .tab {
        font-size: var(--text-xs);
      }
    }
    .tab:hover {
      color: var(--text);
    }
    .tab[data-state='active'] {
      color: var(--text);
    }
    .tab[data-state='active'] .truncate {
      box-shadow: inset 0 -2px var(--accent-text);
    }
    .tab .truncate {
      line-height: var(--bar);
    }
    .tab-content {
      flex: 1;
      min-height: 0;
      overflow: auto;
    }
  }
</style>
