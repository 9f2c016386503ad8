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
  import { player } from '../stage/player.svelte';
  import type { Icon } from '../ui/icon';
  import IconButton from '../ui/IconButton.svelte';
  import Select from '../ui/Select.svelte';
  import { SPEEDS } from './commands';

  const { children }: { children: Snippet } = $props();
  const { clock } = player;
  const REST = -1;
  const SCENARIO = -2;

  const options = $derived([
    ...(player.scenario ? [{ value: SCENARIO, label: player.scenario.kind === 'held' ? 'In hand' : 'Scenario' }] : []),
    { value: REST, label: 'Rest pose' },
    ...player.animations.map(({ name, index }) => ({ value: index, label: name })),
  ]);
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

<div class="toolbar">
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
      value={player.scenario ? SCENARIO : (player.animation?.index ?? REST)}
      onchange={(chosen) => player.choose(player.animations.find(({ index }) => index === chosen))}
    />
  </div>
  <span class="time numeric">
    {clock.tick} <span class="hint">/ {clock.length}</span>
    <span class="hint seconds">{(clock.tick / TICKS_PER_SECOND).toFixed(2)} s</span>
  </span>
  {@render children()}
  <div class="speed">
    <Select label="Speed" options={SPEEDS.map((value) => ({ value, label: `${value}×` }))} bind:value={clock.speed} />
  </div>
</div>

<style>
  .buttons {
    display: flex;
  }

  .choice {
    display: grid;
    flex: 0 1 200px;
    min-width: 80px;
  }

  .speed {
    flex: none;
  }

  .time {
    flex: 1 0 64px;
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
