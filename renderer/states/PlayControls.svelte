<!-- @component The calls that a script or a plugin can make. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { type PlayOptions, SCRIPT_DEFAULTS, type StateRules } from '#core/server/states';
  import Button from '../ui/Button.svelte';
  import Chip from '../ui/Chip.svelte';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import { scenarioRecorder } from './scenario-recorder.svelte';

  const { names, states }: { names: readonly string[]; states: StateRules } = $props();

  const CALLERS = [
    { label: 'Entity', call: 'model:play_animation(name)', defaults: SCRIPT_DEFAULTS.entity },
    { label: 'Prop', call: 'play_animation(name)', defaults: SCRIPT_DEFAULTS.prop },
  ];

  const blending = $derived(
    states.layered
      ? 'Plays it on top of the state’s animation, instead of taking over.'
      : 'Queues it until this tick has run.',
  );

  let chosen = $state<string>();
  let options = $state<PlayOptions>({ ...SCRIPT_DEFAULTS.entity });
  const animation = $derived(
    names.find((name) => name === chosen) ?? names.find((name) => !states.loops.has(name)) ?? names[0],
  );
</script>

{#if animation === undefined}
  <p class="hint">The model has no animations.</p>
{:else}
  <div class="call">
    <Select
      label="Animation to play"
      value={animation}
      options={names.map((name) => ({ value: name, label: name }))}
      onchange={(name) => (chosen = name)}
    />
    <Button icon={Play} onclick={() => scenarioRecorder.act({ type: 'play', animation, ...options })}>Play</Button>
    <Button icon={Square} onclick={() => scenarioRecorder.act({ type: 'stop' })}>Stop</Button>
  </div>
  <div class="options">
    <Switch bind:checked={options.blend} data-tooltip="{blending} It is not a cross-fade.">Blend</Switch>
    <Switch bind:checked={options.loop} data-tooltip="Only custom animations, and only on Java.">Loop</Switch>
    {#each CALLERS as { label, call, defaults } (label)}
      <Chip
        pressed={options.blend === defaults.blend && options.loop === defaults.loop}
        aria-label="{label} script"
        data-tooltip="{label} scripts’ defaults, in {call}"
        onchange={() => (options = { ...defaults })}
      >
        {label}
      </Chip>
    {/each}
  </div>
{/if}

<style>
  .call {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: var(--space-1);
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
