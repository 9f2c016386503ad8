<!-- @component Names and values in two columns. Its children are `dt` and `dd` pairs. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<dl class="numeric selectable">{@render children()}</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px var(--space-3);
    font-size: var(--text-sm);
  }

  dl :global(dt) {
    color: var(--text-faint);
  }

  dl :global(dd) {
    text-align: right;
  }
</style>
