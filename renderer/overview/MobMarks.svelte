<!-- @component A mob's readiness on its card. What it lacks is faint. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { listed } from '#core/problems/wording';
  import type { Readiness } from '#core/server/readiness';
  import { mobParts } from '../inspector/mob-parts';

  const { readiness }: { readiness: Readiness } = $props();
  const marks = $derived([
    ...mobParts(readiness),
    { label: 'Attack', icon: Swords, value: listed(readiness.attacks.flatMap(({ plays }) => plays ?? [])) },
  ]);
</script>

<span class="marks">
  {#each marks as { label, icon: Glyph, value } (label)}
    {const text = $derived(`${label}: ${value || 'none'}`)}
    <span class={{ lacking: !value }} role="img" aria-label={text} data-tooltip={text} title="">
      <Glyph size={12} />
    </span>
  {/each}
</span>

<style>
  .marks {
    position: absolute;
    bottom: var(--space-2);
    left: var(--space-2);
    display: flex;
    border-radius: 4px;
    background: var(--bg-panel);
    color: var(--success);
  }
  .marks span {
    display: grid;
    padding: 3px;
  }
  .lacking {
    color: var(--text-faint);
    opacity: 0.45;
  }
</style>
