<!-- @component The selected file's effects or, while the model plays on, the form of one of them. -->
<script lang="ts">
  import { preview } from '../../project/preview.svelte';
  import { afterEdit } from '../../properties/focus';
  import type { PlacedKey } from './effect-keys';
  import EffectList from './EffectList.svelte';
  import KeyDialog from './KeyDialog.svelte';
  import TunedEffect from './TunedEffect.svelte';
  import { tuning } from './tuning.svelte';

  const { file }: { file: string } = $props();
  const tuned = $derived(tuning.effectOf(file));
  /** The effect that is about to get a key, or to have one changed. */
  let keyed = $state.raw<{ model: string; effect: string; saved?: PlacedKey }>();
  let tab: HTMLElement;

  /** The button that was pressed goes, so the focus moves to the one that leads back. */
  function tune(effect: string | undefined): void {
    const subject = effect ?? tuned;
    tuning.choose(file, effect);
    afterEdit(() => {
      const buttons = [...tab.querySelectorAll<HTMLElement>('[data-tunes]')];
      buttons.find(({ dataset }) => dataset.tunes === subject)?.focus();
    });
  }

  const askForKey = (effect: string, saved?: PlacedKey): unknown => (keyed = { model: file, effect, saved });
</script>

<div bind:this={tab}>
  {#if tuned !== undefined}
    <TunedEffect file={tuned} onback={() => tune(undefined)} onkey={() => askForKey(tuned)} />
  {:else}
    <EffectList {file} ontune={tune} onkey={askForKey} />
  {/if}
</div>

{#if keyed?.model === file && preview.file === file && preview.current}
  <KeyDialog
    preview={preview.current}
    file={keyed.effect}
    saved={keyed.saved}
    onadded={tune}
    onclose={() => (keyed = undefined)}
  />
{/if}

<style>
  div {
    height: 100%;
  }
</style>
