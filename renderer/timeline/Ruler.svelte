<script lang="ts">
  import Lane from './Lane.svelte';
  import { rulerTicks, type Scale } from './scale';

  const { scale }: { scale: Scale } = $props();
  const HEIGHT = 22;
  const strokes = (gap: number, height: number): string =>
    rulerTicks(scale, gap)
      .map((tick) => `M${Math.round(scale.x(tick)) + 0.5} ${HEIGHT}v${-height}`)
      .join('');
</script>

<Lane label="Ticks" height={HEIGHT}>
  <path d={strokes(5, 4) + strokes(40, 14)} />
  {#each rulerTicks(scale, 40) as tick (tick)}
    {#if scale.x(tick) < scale.width - 24}<text class="numeric" x={scale.x(tick) + 5} y="14">{tick}</text>{/if}
  {/each}
</Lane>

<style>
  path {
    stroke: var(--line-strong);
  }

  text {
    fill: var(--text-faint);
    font-size: var(--text-xs);
  }
</style>
