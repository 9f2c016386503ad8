<script lang="ts">
  import Spline from '@lucide/svelte/icons/spline';
  import { releaseOf } from '#core/releases/releases';
  import { traceOf } from '#core/views/playback/traces';
  import { offerCommands } from '../commands/registry.svelte';
  import { player } from '../player/player.svelte';
  import { preview } from '../project/preview.svelte';
  import Chip from '../ui/Chip.svelte';
  import { timelineCommands } from './commands';
  import CurveLane from './CurveLane.svelte';
  import DriftLane from './DriftLane.svelte';
  import KeysLane from './KeysLane.svelte';
  import Ruler from './Ruler.svelte';
  import { scaleOf } from './scale';
  import Scrubber from './Scrubber.svelte';
  import { showsCurves } from './shows-curves';
  import StatesLane from './StatesLane.svelte';
  import Transport from './Transport.svelte';

  let width = $state(0);
  const scale = $derived(scaleOf(player.clock.length, width));

  offerCommands([
    ...timelineCommands(),
    {
      id: 'timeline.curves',
      label: 'Curves of the selected bone',
      menu: 'Playback',
      group: 'lanes',
      icon: Spline,
      shortcut: 'C',
      checked: () => showsCurves.value,
      run: () => (showsCurves.value = !showsCurves.value),
    },
  ]);
</script>

<section aria-label="Timeline">
  <Transport>
    <Chip
      icon={Spline}
      bind:pressed={showsCurves.value}
      aria-label="Curves"
      data-tooltip="Curves of the selected bone"
      data-shortcut="C"
    >
      <span class="label">Curves</span>
    </Chip>
  </Transport>
  <div class="lanes">
    <Ruler {scale} />
    {#if player.scenario && preview.current}
      <StatesLane
        scenario={player.scenario}
        trace={traceOf(preview.current, player.playRequest)}
        layered={releaseOf(preview.current.settings).states.layered && player.scenario.kind !== 'held'}
        {scale}
      />
    {:else}
      <KeysLane animation={player.animation} {scale} />
      <div class={['drift', { yields: showsCurves.value }]}><DriftLane {scale} /></div>
      <div class="drift yields"><DriftLane {scale} ofEffects /></div>
    {/if}
    {#if showsCurves.value}<CurveLane {scale} />{/if}
    <Scrubber clock={player.clock} {scale} bind:width />
  </div>
</section>

<style>
  section {
    flex: none;
    border-top: 1px solid var(--line);
  }

  .lanes {
    position: relative;
    display: grid;
    grid-template-columns: 140px minmax(0, 1fr);
    padding-right: var(--space-3);
  }

  .drift {
    display: contents;
  }

  /* In a small window the panes come first. */
  @container (height < 480px) {
    .yields {
      display: none;
    }
  }

  @container (width < 520px) {
    .label {
      display: none;
    }
  }
</style>
