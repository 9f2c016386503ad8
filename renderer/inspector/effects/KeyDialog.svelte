<!-- @component Asks when and where a model plays an effect, and adds, moves or removes that key in its file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { round } from '#core/base/math/scalar';
  import { numberIn } from '#core/data/sjson/words';
  import { nameOf } from '#core/files/paths';
  import { NEW_IDLE_SECONDS, type NewParticleKey } from '#core/fix/summaries';
  import { TICKS_PER_SECOND } from '#core/model/animation';
  import { heldAnimation } from '#core/server/effects/keys';
  import { effectName } from '#core/server/effects/search';
  import type { Preview } from '#core/views/preview';
  import { workspace } from '../../connection/workspace';
  import { firstShown } from '../../player/played';
  import { player } from '../../player/player.svelte';
  import { fixReview } from '../../problems/fixes.svelte';
  import { project } from '../../project/project.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { AT_ORIGIN, keyNaming, keyPlaces, type PlacedKey } from './effect-keys';

  interface Props {
    preview: Preview;
    /** The effect's. */
    file: string;
    /** The key to change. Without it, one is added. */
    saved?: PlacedKey;
    onadded: (file: string) => void;
    onclose: () => void;
  }

  const { preview, file, saved, onadded, onclose }: Props = $props();
  const formId = $props.id();
  const { animations, file: model } = $derived(preview.source);
  const places = $derived(keyPlaces(preview.source));
  const naming = $derived(saved?.key ?? keyNaming(file, preview, project.facts?.effectFiles ?? []));
  const isInHand = $derived(player.scenario?.kind === 'held');
  const held = $derived(preview.effects.itemId ? heldAnimation(preview.source, preview.effects) : undefined);

  const start = untrack(() => {
    const forHand = isInHand ? (held ?? animations.find(({ name }) => name === 'held')) : undefined;
    // A paused playhead marks the moment that the user has in mind.
    const paused = player.animation && !player.clock.playing ? player.clock.tick / TICKS_PER_SECOND : 0;
    const own = places.find(({ locator, newLocator }) => !newLocator && locator === saved?.key.locator);
    return {
      animation: saved?.animation ?? player.animation ?? forHand ?? firstShown(animations),
      time: saved?.key.time ?? paused,
      place: own ?? (saved ? AT_ORIGIN : places[0]!),
    };
  });
  let index = $state(start.animation?.index ?? 0);
  let typed = $state(String(start.time));
  let placeLabel = $state(start.place.label);
  let refusal = $state<string>();
  let isBusy = $state(false);

  const animation = $derived(animations[index]);
  const place = $derived(places.find(({ label }) => label === placeLabel) ?? places[0]!);
  const length = $derived(animation?.length ?? NEW_IDLE_SECONDS);
  const time = $derived(numberIn(typed.trim().replace(',', '.')));
  const isInTime = $derived(time !== undefined && time >= 0 && time <= length);

  const isOutOfHand = $derived(held !== undefined && held !== animation);

  /** Whether it was written. */
  async function write(verb: string, add?: NewParticleKey): Promise<boolean> {
    if (isBusy) return false;
    const name = nameOf(model);
    const remove = saved && { ...saved.key, animation: { name: saved.animation.name, index: saved.animation.index } };
    isBusy = true;
    refusal = await workspace.changeParticleKey({ model, remove, add }).then(
      () => undefined,
      (error: Error) => error.message,
    );
    isBusy = false;
    if (refusal) return false;
    toast(`${verb} a key in ${name}. If Blockbench has it open, open it again before you save there.`, {
      action: { label: 'Undo', run: () => fixReview.undo('the change') },
    });
    return true;
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!naming || !isInTime) return;
    const chosen = animation && { name: animation.name, index };
    const { locator, newLocator } = place;
    const [added, isOnStage] = [saved ? undefined : file, isInHand ? !isOutOfHand : index === player.animation?.index];
    const key = { effect: naming.effect, file: naming.file, animation: chosen, time: time!, locator, newLocator };
    if (!(await write(saved ? 'Moved' : 'Added', key))) return;
    if (!isOnStage) player.choose(chosen ?? { name: 'idle', index: 0 });
    if (added !== undefined) onadded(added);
    onclose();
  }

  async function remove(): Promise<void> {
    if (await write('Deleted')) onclose();
  }
</script>

<Dialog title="Play {effectName(file)} on {preview.source.id}" width={440} {onclose}>
  <form id={formId} onsubmit={submit} oninput={() => (refusal = undefined)}>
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
        {saved ? 'Moves the' : 'Adds a'} particle key in {nameOf(model)}{place.newLocator
          ? `, with a new locator ${place.locator}`
          : ''}.
        {#if isOutOfHand}In the hand an item plays just one animation, which is now {held!.name}.{/if}
      </p>
    {/if}
  </form>
  {#snippet footer()}
    {#if saved}<Button disabled={isBusy} onclick={remove}>Delete the key</Button><span class="spacer"></span>{/if}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" form={formId} disabled={isBusy || !naming || !isInTime}>
      {saved ? 'Move' : 'Add'} the key
    </Button>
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
