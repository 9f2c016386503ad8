<!-- @component What the server plays through a scenario, layer by layer, and the events that drive it. -->
<script lang="ts">
  import type { Scenario } from '#core/server/scenario';
  import type { Trace } from '#core/server/trace';
  import Lane from './Lane.svelte';
  import type { Scale } from './scale';
  import { fadeSpans, layerSpans, type LaneSpan } from './spans';

  const { scenario, trace, layered, scale }: { scenario: Scenario; trace: Trace; layered: boolean; scale: Scale } =
    $props();
  const HEIGHT = 24;
  const LEAST_WIDTH = 2;
  /** Roughly. A fade's name is left out rather than cut short. */
  const LETTER_WIDTH = 5.5;

  const bases = $derived(layerSpans(trace, 'base'));
  const actions = $derived(layerSpans(trace, 'action'));
  const fades = $derived(fadeSpans(trace));
  const eventPlaces = $derived([...new Set(scenario.events.map(({ tick }) => Math.round(scale.x(tick))))]);

  /** Of spans that start in one pixel, the last is drawn. A name may run on as far as the next span. */
  function placed(spans: readonly LaneSpan[]): { name: string; x: number; width: number; room: number }[] {
    const apart = [...new Map(spans.map((span) => [Math.round(scale.x(span.from)), span])).values()];
    return apart.map(({ name, from, to }, index) => ({
      name,
      x: scale.x(from),
      width: Math.max(LEAST_WIDTH, scale.x(to - from) - 1),
      room: Math.max(LEAST_WIDTH, scale.x((apart[index + 1]?.from ?? scale.length) - from) - 1),
    }));
  }
</script>

{#snippet bars(spans: readonly LaneSpan[], kind: 'base' | 'action' | 'fade')}
  {#each placed(spans) as { name, x, width, room } (x)}
    <svg class={kind} {x} y="3" width={room} height={HEIGHT - 6}>
      {#if kind === 'fade'}
        <path d="M0 {HEIGHT - 6}C{width / 3} {HEIGHT - 6} {(2 * width) / 3} 0 {width} 0V{HEIGHT - 6}z" />
        {#if width + name.length * LETTER_WIDTH < room}<text x={width + 4} y="13">{name}</text>{/if}
      {:else}
        <rect {width} height="100%" rx="3" />
        <text x="6" y="13">{name}</text>
      {/if}
    </svg>
  {/each}
{/snippet}

<Lane label={layered ? 'Base' : 'States'} height={HEIGHT}>
  {@render bars(bases, 'base')}
  <path class="events" d={eventPlaces.map((x) => `M${x - 4} 0h8l-4 5z`).join('')} />
</Lane>
{#if layered}
  <Lane label="Action" height={HEIGHT}>{@render bars(actions, 'action')}</Lane>
  <Lane label="Fade" height={HEIGHT}>{@render bars(fades, 'fade')}</Lane>
{/if}

<style>
  .base {
    fill: var(--bg-selected);
  }

  .action,
  .fade {
    fill: color-mix(in srgb, var(--accent) 45%, transparent);
  }

  text {
    fill: var(--text);
    font-size: var(--text-xs);
  }

  .fade text {
    fill: var(--text-faint);
  }

  .events {
    fill: var(--warning);
  }
</style>
