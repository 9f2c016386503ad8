<!-- @component How far a pane's bones and effects are from Blockbench's. In the hand, only the effects play. -->
<script lang="ts">
  import { heldAnimation } from '#core/server/effects/keys';
  import type { View } from '#core/views/playback/playback';
  import type { Preview } from '#core/views/preview';
  import { drift } from '../compare/drift.svelte';
  import DriftBadge from '../compare/DriftBadge.svelte';
  import { player } from '../player/player.svelte';
  import { preview as selected } from '../project/preview.svelte';

  const { view, preview }: { view: View; preview: Preview } = $props();
  const isHeld = $derived(player.scenario?.kind === 'held');
  const held = $derived(preview.effects.itemId ? heldAnimation(preview.source, preview.effects) : undefined);
  const measured = $derived(preview === selected.current ? drift.current : drift.unbaked);
  const playing = $derived(measured?.find(({ index }) => index === (isHeld ? held : player.animation)?.index));
  const inBones = $derived(view === 'blockbench' || isHeld ? null : (playing?.drift[view] ?? null));
  const inEffects = $derived(view === 'blockbench' ? null : (playing?.effectDrift?.[view] ?? null));
</script>

{#if (inBones ?? inEffects) !== null}<span class="hint label">drift</span>{/if}
{#if inBones !== null}<DriftBadge pixels={inBones} />{/if}
{#if inEffects !== null}<DriftBadge pixels={inEffects} ofEffects />{/if}

<style>
  @container pane (width < 240px) {
    .label {
      display: none;
    }
  }
</style>
