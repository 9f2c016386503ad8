<!-- @component A titled part of a panel, which folds away. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    count?: number;
    open?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, count, open = $bindable(true), actions, children }: Props = $props();
</script>

<section aria-label={title}>
  <div class="heading">
    <h2>
      <button type="button" aria-expanded={open} onclick={() => (open = !open)}>
        <ChevronRight size={12} />
        <span class="truncate">{title}</span>
        {#if count !== undefined}<span class="hint numeric">{count}</span>{/if}
      </button>
    </h2>
    {@render actions?.()}
  </div>
  {#if open}<div class="body">{@render children()}</div>{/if}
</section>

<style>
  section {
    border-bottom: 1px solid var(--line);
  }
  section:last-child {
    border: 0;
  }
  .heading {
    display: flex;
    align-items: center;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-1);
  }
  h2 {
    flex: 1;
    min-width: 0;
  }
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
    height: var(--control);
    padding: 0 6px;
    border-radius: var(--radius);
    color: var(--text-soft);
    font-size: var(--text-sm);
  }
  button[aria-expanded='true'] :global(svg) {
    rotate: 90deg;
  }
  .hint {
    font-weight: 400;
  }
  .body {
    padding: 0 var(--space-3) var(--space-3);
  }
</style>
