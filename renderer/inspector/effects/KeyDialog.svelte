<!-- @component Asks when and where a model plays an effect, and adds that particle key to the model's file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { round } from '#core/base/math/scalar';
  import { numberIn } from '#core/data/sjson/words';
  import { nameOf } from '#core/files/paths';
  import { NEW_IDLE_SECONDS } from '#core/fix/summaries';
  import { TICKS_PER_SECOND } from '#core/model/animation';
  import { effectName } from '#core/server/effects/search';
  import type { Preview } from '#core/views/preview';
  import { workspace } from '../../connection/workspace';
  import { player } from '../../player/player.svelte';
  import { fixReview } from '../../problems/fixes.svelte';
  import { project } from '../../project/project.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { keyNaming, keyPlaces } from './effect-keys';

  interface Props {
    preview: Preview;
    /** The effect's. */
    file: string;
    onadded: (file: string) => void;
    onclose: () => void;
  }

  const { preview, file, onadded, onclose }: Props = $props();
  const formId = $props.id();
  const { animations, file: model } = $derived(preview.source);
  const places = $derived(keyPlaces(preview.source));
  const naming = $derived(keyNaming(file, preview, project.facts?.effectFiles ?? []));

  let index = $state(untrack(() => player.animation?.index ?? 0));
  // A paused playhead marks the moment that the user has in mind.
  let typed = $state(String(player.animation && !player.clock.playing ? player.clock.tick / TICKS_PER_SECOND : 0));
  let placeLabel = $state(untrack(() => places[0]!.label));
  let refusal = $state<string>();
  let isBusy = $state(false);

  const animation = $derived(animations[index]);
  const place = $derived(places.find(({ label }) => label === placeLabel) ?? places[0]!);
  const length = $derived(animation?.length ?? NEW_IDLE_SECONDS);
  const time = $derived(numberIn(typed.trim().replace(',', '.')));
  const isInTime = $derived(time !== undefined && time >= 0 && time <= length);

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy || !naming || !isInTime) return;
    const [effect, name] = [file, nameOf(model)];
    const chosen = animation && { name: animation.name, index };
    const { locator, newLocator } = place;
    isBusy = true;
    refusal = await workspace
      .addParticleKey({ ...naming, model, animation: chosen, time: time!, locator, newLocator })
      .then(
        () => undefined,
        (error: Error) => error.message,
      );
    isBusy = false;
    if (refusal) return;
    toast(`Added a key to ${name}. If Blockbench has it open, open it again before you save there.`, {
      action: { label: 'Undo', run: () => fixReview.undo('the key') },
    });
    if (chosen?.index !== player.animation?.index) player.choose(chosen ?? { name: 'idle', index: 0 });
    onadded(effect);
    onclose();
  }
</script>

<Dialog title="Play {effectName(file)} on {preview.source.id}" width={440} {onclose}>
  <form id={formId} onsubmit={add} oninput={() => (refusal = undefined)}>
    <label>
      Animation
      <Select
        label="Animation"
        options={animations.length > 0
          ? animations.map(({ name, index: value }) => ({ value, label: name }))
          : [{ value: 0, label: 'A new idle' }]}
        bind:value={index}
      />
    </label>
    <label>
      Time
      <span class="line">
        <TextField label="Time" inputmode="decimal" invalid={!isInTime} bind:value={typed} />
        <span class="hint numeric">from 0 to {round(length, 3)} s</span>
      </span>
    </label>
    <label>
      Locator
      <Select label="Locator" options={places.map(({ label }) => ({ value: label, label }))} bind:value={placeLabel} />
    </label>
    {#if !naming}
      <Notice severity="error">
        The server would not find {file}. Move it beside {nameOf(model)}, or into particles/ there, under a name of its
        own.
      </Notice>
    {:else if refusal}
      <Notice severity="error">{refusal}</Notice>
    {:else}
      <p class="hint">
        Adds a particle key{place.newLocator ? ` and the locator ${place.locator}` : ''} to {nameOf(model)}.
      </p>
    {/if}
  </form>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" form={formId} disabled={isBusy || !naming || !isInTime}>Add the key</Button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  label {
    display: grid;
    grid-template-columns: 80px minmax(0, 1fr);
    align-items: center;
    color: var(--text-soft);
  }
  .line {
    display: grid;
    grid-template-columns: 80px auto;
    align-items: center;
    gap: var(--space-2);
  }
  p {
    margin-top: var(--space-1);
  }
</style>
