<!-- @component A main area with a side pane of remembered size, which keeps its pixels as the window grows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { clamp } from '#core/base/math/scalar';
  import type { Preference } from './preference.svelte';

  interface Props {
    /** The side pane's accessible name. */
    name: string;
    edge: 'left' | 'right' | 'bottom';
    /** Pixels. */
    wanted: Preference<number>;
    least: number;
    shown?: boolean;
    side: Snippet;
    children: Snippet;
  }

  const KEY_STEPS: Record<string, number> = { ArrowLeft: -16, ArrowUp: -16, ArrowRight: 16, ArrowDown: 16 };

  const { name, edge, wanted, least, shown = true, side, children }: Props = $props();
  let width = $state(innerWidth);
  let height = $state(innerHeight);

  const most = $derived(Math.max(least, Math.round(edge === 'bottom' ? 0.7 * height : 0.45 * width)));
  const size = $derived(clamp(wanted.value, least, most));
  const growth = $derived(edge === 'left' ? 1 : -1);
  let grabbed = { at: 0, size: 0 };

  const along = (event: PointerEvent): number => (edge === 'bottom' ? event.clientY : event.clientX);

  function grab(event: PointerEvent): void {
    (event.target as Element).setPointerCapture(event.pointerId);
    grabbed = { at: along(event), size };
  }

  function drag(event: PointerEvent): void {
    if (!(event.target as Element).hasPointerCapture(event.pointerId)) return;
    wanted.value = clamp(Math.round(grabbed.size + growth * (along(event) - grabbed.at)), least, most);
  }

  function nudge(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    wanted.value = size + growth * step;
  }
</script>

{#snippet pane()}
  <section aria-label={name} style:flex="0 0 {size}px">
    {@render side()}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a separator that moves is a widget) -->
    <div
      role="separator"
      tabindex="0"
      aria-label="Resize {name}"
      aria-orientation={edge === 'bottom' ? 'horizontal' : 'vertical'}
      aria-valuenow={size}
      aria-valuemin={least}
      aria-valuemax={most}
      onpointerdown={grab}
      onpointermove={drag}
      onkeydown={nudge}
      ondblclick={() => wanted.reset()}
    ></div>
  </section>
{/snippet}

<div class="split {edge}" bind:clientWidth={width} bind:clientHeight={height}>
  {#if shown && edge === 'left'}{@render pane()}{/if}
  <div class="main">{@render children()}</div>
  {#if shown && edge !== 'left'}{@render pane()}{/if}
</div>

<style>
  .split {
    display: flex;
    height: 100%;
  }
  .bottom {
    flex-direction: column;
  }
  .main,
  section {
    position: relative;
    min-width: 0;
    min-height: 0;
  }
  .main {
    flex: 1;
  }
  section {
    border: 0 solid var(--line);
    background: var(--bg-panel);
  }
  [role='separator'] {
    position: absolute;
    z-index: 2;
    outline: none;
    cursor: col-resize;
    touch-action: none;
  }
  [role='separator']:is(:hover, :focus-visible) {
    background: var(--accent);
  }
  .left > section {
    border-right-width: 1px;
  }
  .right > section {
    border-left-width: 1px;
  }
  .bottom > section {
    border-top-width: 1px;
  }
  .left > section > [role='separator'] {
    inset: 0 -3px 0 calc(100% - 1px);
  }
  .right > section > [role='separator'] {
    inset: 0 calc(100% - 1px) 0 -3px;
  }
  .bottom > section > [role='separator'] {
    inset: -3px 0 calc(100% - 1px);
    cursor: row-resize;
  }
</style>
