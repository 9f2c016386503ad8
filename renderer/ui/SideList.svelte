<!-- @component A panel of the dock: a narrow list, beside the details of its chosen item. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import VirtualList from './VirtualList.svelte';

  interface Props {
    label: string;
    detailsLabel: string;
    items: readonly T[];
    keyOf: (item: T) => string;
    active: string;
    onchoose: (item: T) => void;
    line: Snippet<[T]>;
    children: Snippet;
  }

  const { label, detailsLabel, items, keyOf, active, onchoose, line, children }: Props = $props();
</script>

<div class="panel">
  <VirtualList role="listbox" {label} {items} {keyOf} {active} onmove={onchoose}>
    {#snippet row(item, attributes)}
      <div
        {...attributes}
        class="row"
        role="option"
        aria-selected={keyOf(item) === active}
        onclick={() => onchoose(item)}
      >
        {@render line(item)}
      </div>
    {/snippet}
  </VirtualList>
  {#key active}<section aria-label={detailsLabel}>{@render children()}</section>{/key}
</div>

<style>
  .panel {
    display: flex;
    height: 100%;
  }
  .panel > :global([role='listbox']) {
    flex: 0 0 clamp(220px, 22%, 320px);
    padding-top: var(--space-1);
    border-right: 1px solid var(--line);
  }
  .row {
    font-size: var(--text-sm);
    cursor: pointer;
  }
  section {
    flex: 1;
    min-width: 0;
    overflow-y: auto;
  }
</style>
