<!-- @component The commonest animations and a place for any other, with the current, the queued and the one to return to marked. -->
<script lang="ts">
  import { durationInTicks } from '#core/model/animation';
  import { releaseOf } from '#core/releases/releases';
  import { preview } from '../project/preview.svelte';
  import { scenarioRecorder } from './scenario-recorder.svelte';

  const { names }: { names: readonly string[] } = $props();
  const arrowhead = $props.id();

  type Node = 'spawn' | 'idle' | 'walk' | 'attack' | 'death' | 'custom';

  const [WIDTH, HEIGHT] = [72, 28];
  const PLACES: Record<Node, [number, number]> = {
    spawn: [1, 1],
    idle: [99, 1],
    walk: [197, 1],
    attack: [1, 47],
    custom: [99, 47],
    death: [197, 47],
  };
  /** What the states ask for by themselves. */
  const EDGES: { from: Node; to: Node; path: string }[] = [
    { from: 'spawn', to: 'idle', path: 'M76 15H96' },
    { from: 'idle', to: 'walk', path: 'M174 10H194' },
    { from: 'walk', to: 'idle', path: 'M194 20H174' },
    { from: 'attack', to: 'idle', path: 'M72 45L96 28' },
  ];
  /** The way back from a custom animation. */
  const RETURNS: Partial<Record<Node, string>> = {
    spawn: 'M99 45L74 31',
    idle: 'M135 45V31',
    walk: 'M171 45L196 31',
    attack: 'M96 61H76',
  };
  const LONGEST_LABEL = 9;

  /** With layers, an attack lies on top of a state and leads to none. */
  const layered = $derived(preview.current !== undefined && releaseOf(preview.current.settings).states.layered);
  const edges = $derived(EDGES.filter(({ from }) => !layered || from !== 'attack'));
  const status = $derived(scenarioRecorder.run?.statuses[scenarioRecorder.tick] ?? {});
  const shown = $derived(scenarioRecorder.run?.at(scenarioRecorder.tick).base);
  const progress = $derived(shown ? (shown.frame + 1) / Math.max(1, durationInTicks(shown.animation)) : 0);
  const [current, action, queued, returnsTo] = $derived(
    [status.current, status.action, status.queued, status.returnsTo].map(nodeOf),
  );
  const customName = $derived(
    [status.current, status.action, status.queued].find((name) => nodeOf(name) === 'custom') ?? 'custom',
  );
  const present = $derived(new Set(names.map(nodeOf)));

  function nodeOf(name: string | undefined): Node | undefined {
    return name === undefined || Object.hasOwn(PLACES, name) ? (name as Node | undefined) : 'custom';
  }

  const shortened = (name: string): string =>
    name.length > LONGEST_LABEL ? `…${name.slice(1 - LONGEST_LABEL)}` : name;
</script>

<!-- The summary below says the same in words. -->
<svg viewBox="0 0 270 76" aria-hidden="true">
  {#each ['plain', 'next'] as kind (kind)}
    <marker id="{arrowhead}-{kind}" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="5" markerHeight="5" orient="auto">
      <path class={['head', kind]} d="M0 0L6 3L0 6z" />
    </marker>
  {/each}
  {#each edges as { from, to, path } (path)}
    {const next = $derived(from === current && to === returnsTo)}
    <path
      class={['edge', { next, missing: !present.has(from) || !present.has(to) }]}
      d={path}
      marker-end="url(#{arrowhead}-{next ? 'next' : 'plain'})"
    />
  {/each}
  {#if current === 'custom' && returnsTo && RETURNS[returnsTo]}
    <path class="edge next" d={RETURNS[returnsTo]} marker-end="url(#{arrowhead}-next)" />
  {/if}
  {#each Object.entries(PLACES) as [node, [x, y]] (node)}
    {const missing = $derived(!present.has(node as Node))}
    <g
      transform="translate({x} {y})"
      class={{
        missing,
        current: node === current || node === action,
        queued: node === queued,
        next: node === returnsTo,
      }}
      data-tooltip={missing ? `The model has no ${node} animation` : undefined}
    >
      <rect width={WIDTH} height={HEIGHT} rx="6" />
      {#if node === current}<path class="progress" d="M6 {HEIGHT - 4}h{progress * (WIDTH - 12)}" />{/if}
      <text x={WIDTH / 2} y="17.5">{node === 'custom' ? shortened(customName) : node}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-width: 280px;
    margin: auto;
    font-size: var(--text-sm);
    text-anchor: middle;
  }

  rect {
    fill: var(--bg-raised);
    stroke: var(--line-strong);
  }

  text {
    fill: var(--text);
  }

  .edge {
    stroke: var(--text-faint);
    stroke-width: 1.25;
  }

  .head {
    fill: var(--text-faint);
  }

  .edge.missing {
    opacity: 0.3;
  }

  .missing rect {
    fill: transparent;
    stroke-dasharray: 3 3;
  }

  .missing text {
    fill: var(--text-faint);
    text-decoration: line-through;
  }

  .edge.next,
  .next rect {
    stroke: var(--accent-text);
  }

  .head.next {
    fill: var(--accent-text);
  }

  .current rect {
    fill: var(--accent);
    stroke: var(--accent);
  }

  .current text {
    fill: var(--on-accent);
    font-weight: 600;
  }

  .queued rect {
    stroke: var(--warning);
    stroke-width: 2;
  }

  .progress {
    stroke: var(--on-accent);
    stroke-linecap: round;
    stroke-width: 2;
  }
</style>
