<!-- @component The release's states and a place for any other animation, with the current, the queued and the one to return to marked. -->
<script lang="ts">
  import { durationInTicks } from '#core/model/animation';
  import type { StateRules } from '#core/server/states';
  import type { Playing } from '#core/server/trace';
  import { scenarioRecorder } from './scenario-recorder.svelte';

  const { names, states }: { names: readonly string[]; states: StateRules } = $props();
  const arrowhead = $props.id();

  const COMMON = ['spawn', 'idle', 'walk', 'attack', 'death'];
  const [CUSTOM, ACTION] = ['custom', 'action'];
  const [WIDTH, HEIGHT] = [72, 28];
  const [COLUMNS, COLUMN_WIDTH, ROW_HEIGHT] = [3, 98, 46];
  /** What the states ask for by themselves. */
  const EDGES: { from: string; to: string; path: string }[] = [
    { from: 'spawn', to: 'idle', path: 'M76 15H96' },
    { from: 'idle', to: 'walk', path: 'M174 10H194' },
    { from: 'walk', to: 'idle', path: 'M194 20H174' },
    { from: 'attack', to: 'idle', path: 'M72 45L96 28' },
  ];
  /** The way back from a custom animation. */
  const RETURNS: Record<string, string | undefined> = {
    spawn: 'M99 45L74 31',
    idle: 'M135 45V31',
    walk: 'M171 45L196 31',
    attack: 'M96 61H76',
  };
  const LONGEST_LABEL = 9;

  const { layered } = $derived(states);
  const status = $derived(scenarioRecorder.run?.statuses[scenarioRecorder.tick] ?? {});
  const shown = $derived(scenarioRecorder.run?.at(scenarioRecorder.tick));
  const [current, queued, returnsTo] = $derived([status.current, status.queued, status.returnsTo].map(nodeOf));
  const customName = $derived([status.current, status.queued].find((name) => nodeOf(name) === CUSTOM));
  const present = $derived(new Set(names.map(nodeOf)));

  /** With layers an attack is no state, and the action has its place. The rarer states follow, if the model has them. */
  const nodes = $derived([
    ...['spawn', 'idle', 'walk', layered ? ACTION : 'attack', CUSTOM, 'death'],
    ...[...states.loops.keys()].filter((name) => present.has(name) && !COMMON.includes(name)),
  ]);
  const edges = $derived(EDGES.filter(({ from }) => nodes.includes(from)));

  /** A state's name is its node's. */
  function nodeOf(name: string | undefined): string | undefined {
    return name === undefined || states.loops.has(name) ? name : CUSTOM;
  }

  function labelOf(node: string): string {
    if (node === ACTION) return status.action === undefined ? 'on top' : `+ ${shortened(status.action, 2)}`;
    return node === CUSTOM ? shortened(customName ?? (layered ? 'takeover' : 'custom')) : node;
  }

  const progressOf = ({ frame, animation }: Playing): number => (frame + 1) / Math.max(1, durationInTicks(animation));

  const shortened = (name: string, taken = 0): string =>
    name.length + taken > LONGEST_LABEL ? `…${name.slice(1 + taken - LONGEST_LABEL)}` : name;
</script>

<!-- The summary below says the same in words. -->
<svg viewBox="0 0 270 {Math.floor((nodes.length - 1) / COLUMNS) * ROW_HEIGHT + HEIGHT + 2}" aria-hidden="true">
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
  {#if current === CUSTOM && returnsTo && RETURNS[returnsTo]}
    <path class="edge next" d={RETURNS[returnsTo]} marker-end="url(#{arrowhead}-next)" />
  {/if}
  {#each nodes as node, index (node)}
    {const missing = $derived(node !== ACTION && !present.has(node))}
    {const playing = $derived(node === ACTION ? shown?.action : node === current ? shown?.base : undefined)}
    <g
      transform="translate({1 + (index % COLUMNS) * COLUMN_WIDTH} {1 + Math.floor(index / COLUMNS) * ROW_HEIGHT})"
      class={{
        missing,
        current: node === current || playing !== undefined,
        queued: node === queued,
        next: node === returnsTo,
      }}
      data-tooltip={missing ? `The model has no ${node} animation` : undefined}
    >
      <rect width={WIDTH} height={HEIGHT} rx={node === ACTION ? HEIGHT / 2 : 6} />
      {#if playing}<path class="progress" d="M10 {HEIGHT - 4}h{progressOf(playing) * (WIDTH - 20)}" />{/if}
      <text x={WIDTH / 2} y="17.5">{labelOf(node)}</text>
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
