<!-- @component Panes side by side on one canvas, with one camera and one clock. Its children are `Pane`s. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Vec3 } from '#core/base/math/vector';
  import { theme } from '../ui/theme.svelte';
  import { type FramedBoxes, framing, type Viewpoint } from './camera-rig';
  import type { Clock } from './clock.svelte';
  import { setViewport } from './context';
  import { attachOrbit } from './orbit';
  import { PaneLayout } from './pane-layout';
  import { recallViewpoint, rememberViewpoint } from './remembered-viewpoint';
  import { groundRadiusFor } from './scenery';
  import { Surface } from './surface';

  interface Props {
    clock: Clock;
    /** Names what is shown. The camera frames `bounds` when this changes, and at no other time. */
    subject: string;
    bounds: FramedBoxes;
    /** Holds the camera still, as for a first-person view. */
    fixedViewpoint?: Viewpoint;
    orthographic?: boolean;
    night?: boolean;
    rows?: number;
    children: Snippet;
  }

  const NIGHT_LIGHT = 0.22;
  const CLICK_PIXELS = 4;
  const NO_WEBGL = 'WebGL 2 is switched off or not supported here. Problems, drift, curves and exports still work.';
  const LOST =
    'The graphics driver was reset. If the picture does not come back, restart Diptych. The rest still works.';

  const { clock, subject, bounds, fixedViewpoint, orthographic, night, rows = 1, children }: Props = $props();
  let canvas: HTMLCanvasElement;
  let surface = $state.raw<Surface>();
  let failure = $state<string>();
  let pressedAt = { x: 0, y: 0 };
  const groundRadius = $derived(groundRadiusFor(bounds));
  const layout = new PaneLayout();

  setViewport({
    get surface() {
      return surface;
    },
    get failure() {
      return failure;
    },
    get sky() {
      return night ? 'night' : theme.current;
    },
    get groundRadius() {
      return groundRadius;
    },
    track: (element, pane) => layout.track(element, pane),
  });

  /** Nothing while the panes have no picture. */
  export const drawing = (): Surface | undefined => (failure ? undefined : surface);

  /** Fits something into the panes, seen from a direction. */
  export function frame(wanted: FramedBoxes, direction?: Vec3): void {
    if (!surface || fixedViewpoint) return;
    surface.rig.viewpoint = framing(wanted, { direction });
    moved();
  }

  function moved(): void {
    rememberViewpoint(subject, surface!.rig.viewpoint);
    surface!.invalidate();
  }

  function pick({ offsetX: x, offsetY: y }: MouseEvent): void {
    if (Math.hypot(x - pressedAt.x, y - pressedAt.y) <= CLICK_PIXELS) surface?.pick(x, y);
  }

  /** After a drag, the arrow keys should step the timeline. They steer the camera only when Tab led here. */
  function releaseFocus(event: MouseEvent): void {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  $effect(() => {
    try {
      const made = (surface = new Surface(canvas, layout.panes, () => clock.time));
      const stopMeasuring = layout.follow(made);
      return () => {
        stopMeasuring();
        made.dispose();
      };
    } catch {
      failure = NO_WEBGL;
    }
  });

  $effect(() => on(canvas, 'webglcontextlost', () => (failure = LOST)));
  $effect(() => on(canvas, 'webglcontextrestored', () => (failure = undefined)));
  $effect(() => surface && clock.onMove(surface.invalidate));

  // Moving to another screen changes the pixels and not the size.
  $effect(() => {
    if (devicePixelRatio.current) untrack(() => layout.measure());
  });

  // A derived value stays quiet when its text is the same, so a reload leaves the camera alone.
  const framed = $derived(subject);
  $effect(() => {
    if (!surface) return;
    const shown = framed;
    surface.rig.viewpoint = fixedViewpoint ?? untrack(() => recallViewpoint(shown) ?? framing(bounds));
    surface.invalidate();
    return fixedViewpoint ? undefined : attachOrbit(canvas, surface.rig, moved);
  });

  $effect(() => {
    if (!surface) return;
    surface.rig.orthographic = Boolean(orthographic) && !fixedViewpoint;
    surface.light = night ? NIGHT_LIGHT : 1;
  });
</script>

<div class="viewport">
  <canvas
    bind:this={canvas}
    tabindex="0"
    inert={failure !== undefined}
    aria-label="Camera. Arrow keys orbit, with Shift they pan, and plus and minus zoom."
    onpointerdown={(event) => (pressedAt = { x: event.offsetX, y: event.offsetY })}
    onmousedown={releaseFocus}
    onclick={pick}
  ></canvas>
  <div class="panes" style:grid-template-rows="repeat({rows}, 1fr)">{@render children()}</div>
</div>

<style>
  .viewport {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden;
    background: var(--bg-stage);
  }

  canvas,
  .panes {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  canvas {
    cursor: grab;
  }

  canvas:active {
    cursor: grabbing;
  }

  .panes {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    pointer-events: none;
  }

  .panes :global(:is(button, [data-tooltip])) {
    pointer-events: auto;
  }
</style>
