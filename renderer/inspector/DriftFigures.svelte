<!-- @component Rows of `Facts`: the drift of each pair of views, and what it was before baking. -->
<script lang="ts">
  import { type Drift, formatDrift, PAIR_LABELS, PAIRS } from '#core/compare/drift';

  /** `lacking` says why a pair has no figure. */
  const { now, before, lacking }: { now: Drift; before: Drift | undefined; lacking: string } = $props();
</script>

{#each PAIRS as pair (pair)}
  {const [was, pixels] = $derived([before?.[pair] ?? null, now[pair]])}
  <dt>{PAIR_LABELS[pair]}</dt>
  <dd>
    {#if was !== null}<span class="hint">{formatDrift(was)} →</span>{/if}
    {pixels === null ? lacking : `${formatDrift(pixels)} px`}
  </dd>
{/each}
