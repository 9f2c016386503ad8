<script lang="ts">
  import { largestDrift, largestEffectDrift } from '#core/compare/drift';
  import { durationInTicks, TICKS_PER_SECOND } from '#core/model/animation';
  import { releaseOf } from '#core/releases/releases';
  import { drift } from '../compare/drift.svelte';
  import DriftBadge from '../compare/DriftBadge.svelte';
  import { player } from '../player/player.svelte';
  import Badge from '../ui/Badge.svelte';
  import { wordMatcher } from '../ui/search';
  import VirtualList from '../ui/VirtualList.svelte';
  import AnimationDetail from './AnimationDetail.svelte';
  import ListAndDetail from './ListAndDetail.svelte';

  const states = $derived(player.preview && releaseOf(player.preview.settings).states);
  let query = $state('');
  const listed = $derived.by(() => {
    const matches = wordMatcher(query);
    return player.animations.filter(({ name }) => matches(name));
  });
  const driftByIndex = $derived(new Map(drift.current?.map((found) => [found.index, found])));
</script>

<ListAndDetail subject="animations" bind:query isEmpty={listed.length === 0} chosen={player.animation?.name}>
  <VirtualList
    role="listbox"
    label="Animations"
    items={listed}
    keyOf={({ index }) => String(index)}
    active={player.animation && String(player.animation.index)}
    onmove={(animation) => player.choose(animation)}
  >
    {#snippet row(animation, attributes)}
      {const found = $derived(driftByIndex.get(animation.index))}
      {const inEffects = $derived(found && largestEffectDrift(found))}
      <div
        {...attributes}
        class="row"
        role="option"
        aria-selected={animation === player.animation}
        onclick={() => player.choose(animation)}
      >
        <span class="truncate">{animation.name}</span>
        {#if states?.loops.has(animation.name)}<Badge data-tooltip="The server plays it by itself">state</Badge>{/if}
        <span class="spacer"></span>
        <span class="length hint numeric">{durationInTicks(animation) / TICKS_PER_SECOND} s</span>
        <span class="drift">
          {#if found}<DriftBadge pixels={largestDrift(found.drift)} />{/if}
          {#if inEffects !== undefined}<DriftBadge pixels={inEffects} ofEffects />{/if}
        </span>
      </div>
    {/snippet}
  </VirtualList>

  {#snippet detail()}
    {#if player.animation}<AnimationDetail animation={player.animation} />{/if}
  {/snippet}
</ListAndDetail>

<style>
  .row {
    cursor: pointer;
  }

  .length {
    white-space: nowrap;
  }

  .drift {
    display: flex;
    flex: none;
    justify-content: end;
    gap: var(--space-1);
    min-width: 54px;
  }
</style>
