<!-- @component Chooses what plays, and plays, pauses and steps it. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Repeat from '@lucide/svelte/icons/repeat';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import type { Snippet } from 'svelte';
  import { TICKS_PER_SECOND } from '#core/model/animation';
  import { commands, isEnabled } from '../commands/registry.svelte';
  import { chosenBase } from '../compare/drift.svelte';
  import { player } from '../player/player.svelte';
  import type { Icon } from '../ui/icon';
  import IconButton from '../ui/IconButton.svelte';
  import Select from '../ui/Select.svelte';
  import { SPEEDS } from './commands';

  const { children }: { children: Snippet } = $props();
  const { clock } = player;
  const REST = -1;
  const SCRIPT = -2;
  const IN_HAND = -3;

  const options = $derived([
    ...(player.inHand ? [{ value: IN_HAND, label: 'In hand' }] : []),
    ...(player.playsScript || player.canResume
      ? [{ value: SCRIPT, label: player.script.file === undefined ? 'Recording' : 'Scenario' }]
      : []),
    { value: REST, label: 'Rest pose' },
    ...player.animations.map(({ name, index }) => ({ value: index, label: name })),
  ]);

  function choose(chosen: number): void {
    if (chosen === SCRIPT) player.resume();
    else player.choose(player.animations.find(({ index }) => index === chosen));
  }
</script>

{#snippet button(id: string, icon: Icon, label?: string)}
  {const command = $derived(commands.get(`timeline.${id}`))}
  <IconButton
    {icon}
    label={label ?? command?.label ?? ''}
    shortcut={command?.shortcut}
    pressed={command?.checked?.()}
    disabled={!command || !isEnabled(command)}
    onclick={() => commands.run(`timeline.${id}`)}
  />
{/snippet}

<div class="toolbar wraps">
  <div class="buttons">
    {@render button('back', StepBack)}
    {@render button('play', clock.playing ? Pause : Play, clock.playing ? 'Pause' : 'Play')}
    {@render button('forward', StepForward)}
    {@render button('loop', Repeat)}
  </div>
  <div class="choice">
    <Select
      label="Animation"
      {options}
      value={player.inHand ? IN_HAND : player.playsScript ? SCRIPT : (player.animation?.index ?? REST)}
      onchange={choose}
    />
  </div>
  {#if player.animation && chosenBase.offered.length > 0}
    <Select
      label="On top of"
      data-tooltip="Plays and measures every other animation on top of this state, as players see an attack"
      options={[{ value: '', label: 'alone' }, ...chosenBase.offered.map((value) => ({ value, label: `on ${value}` }))]}
      value={chosenBase.name ?? ''}
      onchange={(name) => (chosenBase.wanted = name)}
    />
  {/if}
  <!-- As wide as it will get, so that the bar holds still while it counts. -->
  <span class="time numeric" style:min-width="{2 * String(clock.length).length + 2}ch">
    {clock.tick} <span class="hint">/ {clock.length}</span>
    <span class="hint seconds">{(clock.tick / TICKS_PER_SECOND).toFixed(2)} s</span>
  </span>
  {@render children()}
  <div class="speed">
    <Select label="Speed" options={SPEEDS.map((value) => ({ value, label: `${value}×` }))} bind:value={clock.speed} />
  </div>
</div>

<style>
  .toolbar {
    padding-block: var(--space-1);
  }

  .buttons {
    display: flex;
  }

  .choice {
    display: grid;
    flex: 1000 1 80px;
    min-width: 0;
    max-width: 200px;
  }

  .speed {
    flex: none;
  }

  .time {
    flex: 1 0 0;
    white-space: nowrap;
  }

  .seconds {
    margin-left: var(--space-2);
  }

  @container (width < 600px) {
    .toolbar {
      gap: var(--space-1);
    }

    .seconds {
      display: none;
    }
  }
</style>
