<!-- @component How far each edition is from Blockbench in each tick, and with baking on how far it was before. -->
<script lang="ts">
  import { type AnimationDriftByTick, driftLevel, formatDrift, largestDrift } from '#core/compare/drift';
  import { VIEW_NAMES } from '#core/views/playback/playback';
  import { drift } from '../compare/drift.svelte';
  import { player } from '../player/player.svelte';
  import { preview } from '../project/preview.svelte';
  import Lane from './Lane.svelte';
  import Legend from './Legend.svelte';
  import { type Scale, stepPath } from './scale';

  type Figures = Pick<AnimationDriftByTick, 'drift' | 'ticks'>;

  const HEIGHT = 58;
  const EDITIONS = ['java', 'bedrock'] as const;
  /** The graph is never less than a pixel tall, so that drift too small to see also looks small. */
  const LEAST_TOP = 1;

  /** `ofEffects` makes it the effects' lane, which is there only while they drift or did before baking. */
  const { scale, ofEffects = false }: { scale: Scale; ofEffects?: boolean } = $props();

  function playing(all: readonly AnimationDriftByTick[] | undefined): Figures | undefined {
    const found = all?.find(({ index }) => index === player.animation?.index);
    if (!ofEffects) return found;
    return found?.effectDrift && { drift: found.effectDrift, ticks: found.effectTicks! };
  }

  const now = $derived(playing(drift.current));
  const before = $derived(preview.current?.settings.bake ? playing(drift.unbaked) : undefined);
  const largest = (found: Figures | undefined): number => (found ? largestDrift(found.drift) : 0);
  const [most, mostBefore] = $derived([formatDrift(largest(now)), formatDrift(largest(before))]);
  const top = $derived(Math.max(LEAST_TOP, largest(now), largest(before)));
  const y = (pixels: number): number => HEIGHT - 4 - (pixels / top) * (HEIGHT - 20);

  const note = $derived.by(() => {
    if (player.animations.length === 0) return 'This model has no animations';
    if (!player.animation) return 'Choose an animation to see its drift';
    if (!now) return drift.failed ? 'Not measured. “diptych compare” says why' : 'Measuring…';
    return player.animation.length > 0 ? undefined : `${formatDrift(largest(now))} px from the pose in Blockbench`;
  });
  const entries = $derived(
    EDITIONS.map((view) => {
      const pixels = now?.ticks[view][player.clock.tick];
      return { tone: view, name: VIEW_NAMES[view], text: pixels === undefined ? '–' : `${formatDrift(pixels)} px` };
    }),
  );
</script>

{#if !ofEffects || driftLevel(Math.max(largest(now), largest(before))) !== 'same'}
  <Lane label="{ofEffects ? 'Effect drift' : 'Drift'} from Blockbench" height={HEIGHT} {note}>
    {#snippet heading()}{ofEffects ? 'Effect drift' : player.base ? `Drift on ${player.base}` : 'Drift'}
      <Legend {entries} />{/snippet}
    {#if now}
      {#each EDITIONS as view (view)}
        {const steps = $derived(stepPath(now.ticks[view], scale, y))}
        <g style:color="var(--{view})">
          {#if before}<path class="before" d={stepPath(before.ticks[view], scale, y)} />{/if}
          {#if steps}<path class="area" d="{steps}V{y(0)}H0z" />{/if}
          <path class={view} d={steps} />
        </g>
      {/each}
      <text class="remark" x="100%" y="13">
        At most {most} px{#if before && mostBefore !== most}, from {mostBefore} px before baking{/if}
      </text>
    {/if}
  </Lane>
{/if}

<style>
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  /* Dashed, so that Java still shows where the two editions drift alike. */
  .bedrock {
    stroke-dasharray: 5 4;
  }

  .before {
    opacity: 0.4;
    stroke-width: 1;
  }

  .area {
    fill: currentColor;
    opacity: 0.12;
    stroke: none;
  }
</style>
