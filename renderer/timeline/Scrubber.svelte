<!-- @component Lies over the lanes: draws the playhead, and moves it to wherever the pointer is pressed or dragged. -->
<script lang="ts">
  import type { Clock } from '../viewport/clock.svelte';
  import type { Scale } from './scale';

  let { clock, scale, width = $bindable() }: { clock: Clock; scale: Scale; width: number } = $props();
  let playhead: SVGSVGElement;

  function scrub(event: PointerEvent): void {
    const slider = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown' && event.button === 0) slider.setPointerCapture(event.pointerId);
    if (!slider.hasPointerCapture(event.pointerId)) return;
    clock.stopAt(Math.round(((event.clientX - slider.getBoundingClientRect().left) / width) * scale.length));
  }

  // The playhead glides between ticks, so it follows the clock directly and not through the page's state.
  $effect(() => {
    const { x } = scale;
    const place = (): void => void (playhead.x.baseVal.value = x(clock.position));
    place();
    return clock.onMove(place);
  });
</script>

<!-- Its keys are the timeline's commands. -->
<div
  bind:clientWidth={width}
  role="slider"
  tabindex="0"
  aria-label="Playhead"
  aria-valuemin={0}
  aria-valuemax={clock.lastTick}
  aria-valuenow={clock.tick}
  aria-disabled={clock.length === 0}
  onpointerdown={scrub}
  onpointermove={scrub}
>
  <svg aria-hidden="true">
    <svg bind:this={playhead}>
      <line x1="0.5" x2="0.5" y2="100%" />
      <path d="M-4 0h9v6l-4.5 4-4.5-4z" />
    </svg>
  </svg>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    grid-column: 2 / 3;
    cursor: ew-resize;
    touch-action: none;
  }

  div[aria-disabled='true'] {
    visibility: hidden;
  }

  div:focus-visible {
    outline: none;
  }

  div:focus-visible path {
    stroke: var(--text);
    stroke-width: 2;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--accent-text);
  }

  line {
    stroke: var(--accent-text);
    stroke-width: 1.5;
  }
</style>
