<!-- @component A live count, with a bar if it has a cap. -->
<script lang="ts">
  import Progress from '../../ui/Progress.svelte';
  import type { Tone } from '../../ui/tone';

  interface Props {
    label: string;
    tone?: Tone;
    /** Absent while no pane plays it. */
    count: number | undefined;
    cap?: number;
  }

  const { label, tone = 'text-soft', count, cap }: Props = $props();
  const isFull = $derived(cap !== undefined && count !== undefined && count >= cap);
</script>

<div class="meter" role="group" aria-label={label} style:--accent-text="var(--{isFull ? 'warning' : 'java'})">
  <span style:color="var(--{tone})">{label}</span>
  <span class="numeric">
    {count?.toLocaleString('en') ?? '–'}
    {#if cap !== undefined}<span class="hint">/ {cap.toLocaleString('en')}</span>{/if}
  </span>
  {#if cap !== undefined}
    <div class="bar"><Progress label="{label}, against the cap" value={Math.min(1, (count ?? 0) / (cap || 1))} /></div>
  {/if}
</div>

<style>
  .meter {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-1);
  }

  .bar {
    display: grid;
    grid-column: 1 / -1;
  }
</style>
