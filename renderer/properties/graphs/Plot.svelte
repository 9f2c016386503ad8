<!-- @component A graph, with handles for the pointer and the keyboard. A drag is drafts, and one edit at its end. -->
<script lang="ts">
  import { clamp, round } from '#core/base/math/scalar';
  import { getForm } from '../form';
  import type { Graph, GraphHandle, GraphPoint } from './graph';
  import { changesFrom, dragged, nudged, placeIn, type PlotView, pointIn, viewOf } from './plot';

  interface Props {
    graph: Graph;
    chosen: number;
    disabled: boolean;
    onchoose: (index: number) => void;
    /** Without a point, beside the chosen handle. */
    onadd: (at?: GraphPoint) => void;
    onremove: () => void;
  }

  const ARROWS: Record<string, GraphPoint> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: 1 },
    ArrowDown: { x: 0, y: -1 },
  };

  const { graph, chosen, disabled, onchoose, onadd, onremove }: Props = $props();
  const form = getForm();
  let box: HTMLElement;
  let pressed: GraphPoint | undefined;
  /** As things were when the drag began. The view holds still until it ends. */
  let drag = $state.raw<{
    handle: GraphHandle;
    view: PlotView;
    count: number;
    reached: GraphPoint;
    hasEdited: boolean;
  }>();

  const view = $derived(drag?.view ?? viewOf(graph));
  const place = (point: GraphPoint): GraphPoint => placeIn(view, point);
  const points = (line: GraphPoint[]): string => line.map((point) => Object.values(place(point))).join(' ');
  const [start, end] = $derived(graph.domain.map((x) => place({ x, y: 0 }).x));
  const wash = $derived(graph.colours?.map((colour, index) => `${colour} ${place(graph.line[index]!).x}%`).join());

  export const focus = (index: number): void => box.querySelectorAll('button')[index]?.focus();

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button !== 0 || disabled) return;
    pressed = { x: event.clientX, y: event.clientY };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent, handle: GraphHandle): void {
    if (!pressed) return;
    drag ??= { handle, view, count: graph.handles.length, reached: handle, hasEdited: false };
    // Another program has added or removed one, so the paths may lead elsewhere.
    if (drag.count !== graph.handles.length) return finish(false);
    const moved = { x: event.clientX - pressed.x, y: event.clientY - pressed.y };
    const reached = dragged(drag.handle, drag.view, moved, box.getBoundingClientRect());
    const edits = handle.moving(changesFrom(drag.reached, reached));
    if (edits.length === 0) return;
    drag = { ...drag, reached, hasEdited: true };
    form.apply(edits, 'draft');
  }

  function finish(isKept: boolean): void {
    const ended = drag;
    pressed = drag = undefined;
    if (!ended?.hasEdited) return;
    // A drag that ends where it began leaves the value as it was spelled.
    if (isKept && Object.keys(changesFrom(ended.handle, ended.reached)).length > 0) form.apply([]);
    else form.dropDrafts();
  }

  function onkeydown(event: KeyboardEvent, handle: GraphHandle): void {
    const arrow = ARROWS[event.key];
    if (pressed) {
      if (event.key === 'Escape') finish(false);
    } else if (disabled || event.ctrlKey || event.metaKey || event.altKey) return;
    else if (arrow) {
      const times = event.shiftKey ? 10 : 1;
      const edits = handle.moving(
        changesFrom(handle, nudged(handle, view, { x: arrow.x * times, y: arrow.y * times })),
      );
      if (edits.length > 0) form.apply(edits);
    } else if (event.key === 'Delete' || event.key === 'Backspace') onremove();
    else if (event.key === 'Insert' || event.key === '+') onadd();
    else return;
    event.preventDefault();
  }

  function ondblclick({ clientX, clientY, target }: MouseEvent): void {
    const { left, top, width, height } = box.getBoundingClientRect();
    if (!disabled && !(target as Element).closest('button'))
      onadd(pointIn(view, (clientX - left) / width, (clientY - top) / height));
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (The Add button and the handles' keys do the same.) -->
<div class={['frame', { washed: wash }]} {ondblclick}>
  <div class="box" bind:this={box}>
    {#if wash}<div class="wash" style:--wash="linear-gradient(to right, {wash})"></div>{/if}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#if wash}
        <polyline class="halo" points={points(graph.line)} />
      {:else}
        {const floor = $derived(place({ x: 0, y: 0 }).y)}
        <path
          class="grid"
          d="M{start} 0V100M{end} 0V100M{start} {floor}H{end}M{start} {place({ x: 0, y: 1 }).y}H{end}"
        />
        <polygon points="{start},{floor} {points(graph.line)} {end},{floor}" />
      {/if}
      {#each graph.handles as handle, index (index)}
        {#if handle.stem}<polyline class="stem" points={points([handle.stem, handle])} />{/if}
      {/each}
      <polyline points={points(graph.line)} />
    </svg>
    <span class="scale numeric" style:top="0" aria-hidden="true">{view.y[1]}</span>
    <span class="scale numeric" style:top="100%" aria-hidden="true">{view.y[0]}</span>
    {#each graph.handles as handle, index (index)}
      {const { x, y } = $derived(place(handle))}
      <button
        type="button"
        role="slider"
        class={{ chosen: index === chosen, steers: handle.stem, fixed: !handle.yRange, free: handle.xRange }}
        aria-label={handle.name}
        aria-orientation="vertical"
        aria-valuenow={round(handle.y, 3)}
        aria-valuemin={view.y[0]}
        aria-valuemax={view.y[1]}
        aria-valuetext={handle.spoken}
        aria-readonly={disabled || !(handle.xRange || handle.yRange)}
        data-tooltip={handle.yRange ? undefined : 'Its height is not a plain number, so a drag leaves that alone'}
        style:left="{x}%"
        style:top="{clamp(y, -6, 106)}%"
        style:--fill={handle.colour}
        onfocus={() => onchoose(index)}
        {onpointerdown}
        onpointermove={(event) => move(event, handle)}
        onpointerup={() => finish(true)}
        onlostpointercapture={() => finish(false)}
        onkeydown={(event) => onkeydown(event, handle)}
      ></button>
    {/each}
  </div>
</div>

<style>
  .frame {
    padding: var(--space-3) var(--space-3) var(--space-3) 36px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--bg-field);
    overflow: hidden;
  }
  .box {
    position: relative;
    height: 88px;
  }
  .washed .box {
    height: 56px;
  }
  svg,
  .wash {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .wash {
    background:
      var(--wash),
      repeating-conic-gradient(var(--bg-picture) 0 25%, var(--bg-field) 0 50%) 0 0 / 14px 14px;
    box-shadow: 0 0 0 1px var(--line);
  }
  polyline,
  path {
    fill: none;
    stroke: var(--accent-text);
    stroke-width: 1.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  polygon {
    fill: var(--bg-selected);
  }
  .grid {
    stroke: var(--line-strong);
    stroke-width: 1;
  }
  .stem {
    stroke: var(--text-faint);
    stroke-width: 1;
    stroke-dasharray: 2 2;
  }
  .washed polyline {
    stroke: var(--text);
  }
  .washed .halo {
    stroke: var(--bg-field);
    stroke-width: 3.5;
  }
  .scale {
    position: absolute;
    right: calc(100% + 12px);
    color: var(--text-faint);
    font-size: var(--text-xs);
    translate: 0 -50%;
  }
  button {
    position: absolute;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    translate: -50% -50%;
    touch-action: none;
    outline-offset: 0;
  }
  button:enabled {
    cursor: ns-resize;
  }
  button.fixed {
    cursor: pointer;
  }
  button.free {
    cursor: move;
  }
  button::after {
    content: '';
    position: absolute;
    inset: 6px;
    border-radius: 50%;
    background: var(--fill, var(--accent-text));
    box-shadow: 0 0 0 1.5px var(--bg-field);
  }
  .washed button::after {
    inset: 5px;
    box-shadow:
      0 0 0 1px var(--bg-field),
      0 0 0 2px var(--text-faint);
  }
  .steers::after {
    inset: 7px;
    background: var(--text-faint);
  }
  .fixed::after {
    border-radius: 1px;
    background: var(--fill, var(--warning));
    rotate: 45deg;
  }
  .frame button.chosen::after {
    box-shadow:
      0 0 0 2px var(--bg-field),
      0 0 0 4px var(--text);
  }
</style>
