<!-- @component What a model gives a mob: its special bones, and what plays for each state and attack. -->
<script lang="ts">
  import type { Readiness } from '#core/server/readiness';
  import { player } from '../player/player.svelte';
  import { mobParts } from './mob-parts';

  const { readiness }: { readiness: Readiness } = $props();
  const roles = $derived([...readiness.states, ...readiness.attacks]);
  const lacking = $derived(roles.filter(({ plays }) => !plays));

  function play(name: string): void {
    const animation = player.animations.findLast((one) => one.name === name);
    if (animation) player.choose(animation);
  }
</script>

<dl>
  {#each mobParts(readiness) as { label, value, advice } (label)}
    <div>
      <dt>{label}</dt>
      <dd class={['truncate', { lacking: !value }]} data-tooltip={advice}>{value ?? 'none'}</dd>
    </div>
  {/each}
</dl>
<dl>
  {#each roles as { label, plays } (label)}
    {#if plays}
      <div>
        <dt>{label}</dt>
        <dd><button type="button" class="truncate" onclick={() => play(plays)}>{plays}</button></dd>
      </div>
    {/if}
  {/each}
</dl>
{#if lacking.length > 0}
  <p class="hint">
    Nothing plays for
    {#each lacking as { label, name }, index (label)}
      {index > 0 ? ', ' : ''}<span data-tooltip="Its animation is named {name}">{label.toLowerCase()}</span>
    {/each}.
  </p>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 2px var(--space-3);
    font-size: var(--text-sm);
  }
  div,
  dd:has(button) {
    display: flex;
    min-width: 0;
  }
  dt {
    flex: 0 0 64px;
    color: var(--text-soft);
  }
  .lacking {
    color: var(--text-faint);
    font-style: italic;
  }
  button {
    color: var(--accent-text);
  }
</style>
