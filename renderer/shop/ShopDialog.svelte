<!-- @component Makes clean pictures of the selected model, or of all that a package holds. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { subtract } from '#core/base/math/vector';
  import { nameOf } from '#core/files/paths';
  import { plural } from '#core/problems/wording';
  import type { Preview } from '#core/views/preview';
  import { desktop } from '../connection/desktop';
  import { workspace } from '../connection/workspace';
  import { firstShown } from '../player/played';
  import { player } from '../player/player.svelte';
  import { project } from '../project/project.svelte';
  import { selection } from '../project/selection.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Progress from '../ui/Progress.svelte';
  import Select from '../ui/Select.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import { USUAL_DIRECTION } from '../viewport/camera-rig';
  import { Easel } from '../viewport/capture/easel';
  import type { Onlooker } from '../viewport/capture/film';
  import { saveFile } from '../viewport/capture/save-file';
  import { recallViewpoint, viewpointKey } from '../viewport/remembered-viewpoint';
  import { PictureBatch } from './batch.svelte';
  import BatchReport from './BatchReport.svelte';
  import { formatOf, rememberedChoices, type ShopChoices, sizeFault } from './choices';
  import { renderPicture } from './render';
  import ShotFields from './ShotFields.svelte';
  import ShotPreview from './ShotPreview.svelte';
  import { ShopSubject } from './subject.svelte';

  const CAVEATS = {
    png: '',
    mp4: 'An MP4 cannot be clear, so it has this colour behind it.',
    gif: 'A clear GIF has hard edges, and loses faint effects.',
  };

  const { onclose }: { onclose: () => void } = $props();
  const { clock } = player;
  const remembered = rememberedChoices();
  const choices = $derived(remembered.value);
  const choose = (change: Partial<ShopChoices>): void => void (remembered.value = { ...choices, ...change });
  const subject = new ShopSubject(() => choices);

  const camera = recallViewpoint(viewpointKey(project.root, selection.model));
  const direction = camera ? subtract(camera.position, camera.target) : USUAL_DIRECTION;
  let moment = $state(selection.model && !clock.playing && clock.length > 0 ? clock.tick / clock.length : 0);
  /** Until one is chosen, each model plays its own usual one. */
  let picked = $state(player.animations.length > 0 && !player.scenario ? (player.animation?.name ?? null) : undefined);
  const animations = $derived(subject.preview?.source.animations ?? []);
  const names = $derived([...new Set(animations.map(({ name }) => name))]);
  const listed = $derived(picked === null || names.includes(picked!) ? picked : firstShown(animations)?.name);
  const shot = $derived({ ...choices, direction, animation: picked === undefined ? 'idle' : picked });

  let previewFault = $state<string>();
  let work = $state.raw<AbortController>();
  let done = $state(0);
  let batch = $state.raw<PictureBatch>();
  const count = $derived(subject.files?.length ?? 0);
  const fault = $derived(
    sizeFault(choices) ?? (subject.files?.length === 0 ? 'This package would hold no model.' : undefined),
  );
  const isReady = $derived(!fault && subject.isCurrent && (subject.all || (subject.preview && !previewFault)));

  const scopes = $derived([
    ...(selection.model === undefined ? [] : [{ all: false, profile: null, label: 'This model' }]),
    { all: true, profile: null, label: 'All in the package' },
    ...(project.facts?.profiles ?? []).map(({ name }) => ({
      all: true,
      profile: name,
      label: `All in profile ${name}`,
    })),
  ]);
  const scope = $derived(
    scopes.findIndex(({ all, profile }) => all === subject.all && profile === (subject.profile ?? null)),
  );

  async function save(): Promise<void> {
    const easel = new Easel();
    const taken = { ...shot, moment };
    const render = (preview: Preview, onlooker: Onlooker): Promise<File> =>
      renderPicture(easel, preview, taken, onlooker);
    const { signal } = (work = new AbortController());
    [batch, done] = [undefined, 0];
    try {
      if (!subject.all) {
        const picture = await render(subject.preview!, { signal, onprogress: (share) => (done = share) });
        await saveFile(picture.name, picture);
      } else if (!desktop || (await desktop.choosePicturesFolder())) {
        batch = new PictureBatch(workspace, subject.files!, subject.profile);
        await batch.run(render, signal);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      work = undefined;
      easel.putAway();
    }
  }

  // The stage behind would take the graphics' time.
  onMount(() => {
    const wasPlaying = clock.playing;
    clock.pause();
    return () => {
      work?.abort();
      if (wasPlaying) clock.play();
    };
  });
</script>

<Dialog title="Pictures for the shop" width={660} onclose={() => (work ? work.abort() : onclose())}>
  <div class="columns" inert={work !== undefined}>
    <div class="fields">
      Models
      <Select
        label="Models"
        value={scope}
        options={scopes.map(({ label }, value) => ({ value, label }))}
        onchange={(index) => choose({ all: scopes[index]!.all, profile: scopes[index]!.profile })}
      />
      <ShotFields
        {choices}
        onchange={choose}
        animations={names}
        animation={listed ?? null}
        onanimation={(name) => (picked = name)}
      />
      <div class="notes hint">
        {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
        {#if choices.clear}<p>{CAVEATS[formatOf(choices)]}</p>{/if}
        {#if subject.all && picked !== null}<p>A model without that animation plays its own.</p>{/if}
        <p>The angle is that of the stage’s camera.</p>
      </div>
    </div>
    <ShotPreview
      preview={subject.preview}
      shot={sizeFault(choices) ? { ...shot, width: 1, height: 1 } : shot}
      bind:moment
      bind:fault={previewFault}
    />
  </div>
  {#if batch && !work}<BatchReport {batch} />{/if}

  {#snippet footer()}
    {#if work}
      {#if batch?.current}<span class="current hint truncate">{nameOf(batch.current)}</span>{/if}
      <Progress label="Pictures drawn" value={batch?.done ?? done} />
    {:else if desktop && batch?.folder}
      <span class="spacer">
        <Button variant="quiet" onclick={() => attempt(() => desktop!.reveal(batch!.folder!))}>Show the folder</Button>
      </span>
    {/if}
    <Button onclick={() => (work ? work.abort() : onclose())}>{work ? 'Cancel' : 'Close'}</Button>
    <Button variant="primary" disabled={!isReady || work !== undefined} onclick={() => attempt(save)}>
      {subject.all ? `Save ${plural(count, 'picture')}` : 'Save'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-4);
  }
  .fields {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2) var(--space-3);
    color: var(--text-soft);
    font-size: var(--text-sm);
  }
  .fields :global(:is(select, input)) {
    color: var(--text);
  }
  .notes {
    grid-column: 1 / -1;
  }
  .notes p:not(:empty) {
    margin-top: var(--space-1);
  }
  .fault {
    color: var(--error);
  }
  .current {
    flex: 0 0 30%;
  }
</style>
