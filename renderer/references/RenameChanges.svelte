<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { isModelPath } from '#core/files/paths';
  import { plural } from '#core/problems/wording';
  import type { RenameSummary } from '#core/references/summaries';
  import Notice from '../ui/Notice.svelte';

  const { plan }: { plan: RenameSummary } = $props();
  const touchesModel = $derived([...plan.edited, ...plan.moved.map(({ from }) => from)].some(isModelPath));
</script>

<section>
  <h3>Moves {plural(plan.moved.length, 'file')}</h3>
  <ul aria-label="Moved">
    {#each plan.moved as { from, to } (from)}
      <li><span class="old">{from}</span> <ArrowRight size={12} role="img" aria-label="to" /> {to}</li>
    {/each}
  </ul>
</section>
{#if plan.edited.length > 0}
  <section>
    <h3>Updates references in {plural(plan.edited.length, 'file')}</h3>
    <ul aria-label="Edited">
      {#each plan.edited as file (file)}<li>{file}</li>{/each}
    </ul>
  </section>
{/if}
{#each plan.warnings as warning (warning)}<Notice severity="warning">{warning}</Notice>{/each}
{#if touchesModel}
  <p class="hint">
    If Blockbench has one of these models open, save and close it first, or its next save brings the old file back.
  </p>
{/if}

<style>
  h3 {
    margin-bottom: var(--space-1);
    color: var(--text-soft);
    font-size: var(--text-sm);
  }
  ul {
    margin: 0;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--bg-raised);
    font-size: var(--text-sm);
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    padding: 2px 0;
  }
  .old {
    color: var(--text-faint);
  }
</style>
