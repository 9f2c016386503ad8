<!-- @component What changed since the last build, and which models take the space. -->
<script lang="ts">
  import { formatBytes, listed } from '#core/problems/wording';
  import { type BuildReport, modelsBySaving } from '#core/project/report';
  import Progress from '../ui/Progress.svelte';

  const MOST_LISTED = 6;

  const { report }: { report: BuildReport } = $props();
  const { changes } = $derived(report);
  const largest = $derived(report.models.toSorted((a, b) => b.bytes - a.bytes).slice(0, MOST_LISTED));
  const [costliest] = $derived(modelsBySaving(report.models));
  const changeLines = $derived(
    Object.entries({ Added: changes?.added, Changed: changes?.changed, Removed: changes?.removed }).flatMap(
      ([label, ids]) => (ids?.length ? [`${label} ${listed(ids, MOST_LISTED)}.`] : []),
    ),
  );
</script>

<div>
  {#if changes}
    <h3 class="hint">Since the last export</h3>
    <p class="selectable">
      {changeLines.join(' ') || 'No model changed.'}
      {#if changes.bytes !== 0}
        The zip is {formatBytes(Math.abs(changes.bytes))} {changes.bytes > 0 ? 'larger' : 'smaller'}.
      {/if}
    </p>
  {/if}
  {#if largest[0]}
    <h3 class="hint">What takes the space</h3>
    <ul>
      {#each largest as { id, bytes } (id)}
        <li>
          <span class="truncate">{id}</span>
          <span aria-hidden="true"><Progress value={bytes / largest[0].bytes} label={id} /></span>
          <span class="hint numeric">{formatBytes(bytes)}</span>
        </li>
      {/each}
    </ul>
  {/if}
  {#if costliest}
    <h3 class="hint">What would save most</h3>
    <p class="selectable">{costliest.id}. {costliest.saving?.advice}</p>
  {/if}
</div>

<style>
  div {
    flex: 1 1 260px;
    min-width: 0;
  }
  h3 {
    line-height: var(--control);
  }
  p {
    margin-bottom: var(--space-1);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 1fr 52px;
    align-items: center;
    gap: var(--space-2);
    height: 20px;
  }
  li > :last-child {
    text-align: right;
  }
</style>
