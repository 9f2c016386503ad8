<!-- @component What the server plays through a scenario, and the events that drive it. -->
<script lang="ts">
  import type { Scenario } from '#core/server/scenario';
  import type { Trace } from '#core/server/trace';
  import Lane from './Lane.svelte';
  import type { Scale } from './scale';

  const { scenario, trace, scale }: { scenario: Scenario; trace: Trace; scale: Scale } = $props();
  const HEIGHT = 24;

  const spans = $derived.by(() => {
    const found: { name: string | undefined; entry?: number; from: number; to: number }[] = [];
    for (let tick = 0; tick < trace.length; tick++) {
      const { base } = trace.at(tick);
      const [name, entry] = [base?.animation.name, base?.entry];
      const last = found.at(-1);
      if (last && last.entry === entry) last.to++;
      else found.push({ name, entry, from: tick, to: tick + 1 });
    }
    return found.filter(({ name, from, to }) => name !== undefined && scale.x(to - from) >= 2);
  });
  const eventPlaces = $derived([...new Set(scenario.events.map(({ tick }) => Math.round(scale.x(tick))))]);
</script>

<Lane label="States" height={HEIGHT}>
  {#each spans as { name, from, to } (from)}
    <svg x={scale.x(from)} y="3" width={scale.x(to - from) - 1} height={HEIGHT - 6}>
      <rect width="100%" height="100%" rx="3" />
      <text x="6" y="13">{name}</text>
    </svg>
  {/each}
  <path d={eventPlaces.map((x) => `M${x - 4} 0h8l-4 5z`).join('')} />
</Lane>

<style>
  rect {
    fill: var(--bg-selected);
  }

  text {
    fill: var(--text);
    font-size: var(--text-xs);
  }

  path {
    fill: var(--warning);
  }
</style>
