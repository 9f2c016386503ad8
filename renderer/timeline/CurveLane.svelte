<!-- @component One channel of the selected bone, as each of the three views plays it. -->
<script lang="ts">
  import { round } from '#core/base/math/scalar';
  import type { Channel } from '#core/model/animation';
  import { VIEW_NAMES, VIEWS } from '#core/views/playback/playback';
  import { player } from '../player/player.svelte';
  import { preview } from '../project/preview.svelte';
  import type { Visit } from '../project/file-selection.svelte';
  import { selection } from '../project/selection.svelte';
  import Select from '../ui/Select.svelte';
  import { type PlottedCurve, curveFor, curvesOf } from './curves';
  import Lane from './Lane.svelte';
  import Legend from './Legend.svelte';
  import { linePath, type Scale } from './scale';

  const HEIGHT = 96;
  const PADDING = 10;
  const CHANNEL_NAMES: Record<Channel, string> = { rotation: 'Rotation', position: 'Position', scale: 'Scale' };
  const UNITS: Record<Channel, string> = { rotation: '°', position: ' px', scale: '×' };

  const { scale }: { scale: Scale } = $props();
  const bone = $derived(selection.part?.bone);
  const length = $derived(scale.length);
  const sampled = $derived(
    preview.current && bone !== undefined && length > 0
      ? curvesOf(preview.current, player.playRequest, bone, length)
      : undefined,
  );

  let choice = $state.raw<{ bone: string | undefined; visit: Visit | undefined; index: number }>();
  const visit = $derived(selection.visit?.place.bone === bone ? selection.visit : undefined);
  const curve = $derived(
    sampled &&
      (choice && choice.bone === bone && choice.visit === visit
        ? sampled.curves[choice.index]
        : curveFor(sampled, visit?.place)),
  );
  const nameOf = ({ channel, axis }: PlottedCurve): string => `${CHANNEL_NAMES[channel]} ${'XYZ'[axis]}`;

  function y(value: number): number {
    const { least, most } = curve!;
    return HEIGHT - PADDING - (most - least > 1e-6 ? (value - least) / (most - least) : 0.5) * (HEIGHT - 2 * PADDING);
  }

  const entries = $derived(
    VIEWS.map((view) => {
      const value = curve?.values[view][Math.ceil(player.clock.tick / sampled!.ticksApart - 1e-6)];
      const text = value === undefined ? '–' : `${round(value, 2)}${UNITS[curve!.channel]}`;
      return { tone: view, name: VIEW_NAMES[view], text };
    }),
  );
</script>

<Lane
  label="Curves"
  height={HEIGHT}
  note={curve ? undefined : length > 0 ? 'Select a bone to plot it in all three views' : 'Nothing moves'}
>
  {#snippet heading()}
    {#if sampled && curve}
      <Select
        label="Channel"
        value={sampled.curves.indexOf(curve)}
        options={sampled.curves.map((each, value) => ({ value, label: nameOf(each) }))}
        onchange={(index) => (choice = { bone, visit, index })}
      />
      <Legend {entries} />
    {:else}
      Curves
    {/if}
  {/snippet}
  {#if sampled && curve}
    {#if curve.least < 0 && curve.most > 0}<line x2="100%" y1={y(0)} y2={y(0)} />{/if}
    {#each VIEWS as view (view)}
      <path class={view} style:stroke="var(--{view})" d={linePath(curve.values[view], sampled.ticksApart, scale, y)} />
    {/each}
    <text class="remark" x="100%" y="14">{bone}</text>
  {/if}
</Lane>

<style>
  line {
    stroke: var(--line-strong);
  }

  path {
    fill: none;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  /* Wider and beneath, so that it still shows where the editions follow it exactly. */
  .blockbench {
    opacity: 0.55;
    stroke-width: 5;
  }

  .bedrock {
    stroke-dasharray: 5 4;
  }
</style>
