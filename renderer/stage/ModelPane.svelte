<!-- @component One view of a model, playing the player's play request. -->
<script lang="ts">
  import { createPlayback } from '#core/views/playback/create';
  import { type View, VIEW_NAMES } from '#core/views/playback/playback';
  import { refusalsIn } from '#core/views/playback/refusals';
  import type { Preview } from '#core/views/preview';
  import { commands, isEnabled } from '../commands/registry.svelte';
  import type { PaneContext } from '../player/pane-context';
  import { player } from '../player/player.svelte';
  import { stage } from '../player/stage.svelte';
  import { selection } from '../project/selection.svelte';
  import { whyBlank } from '../viewport/blank';
  import { getViewport } from '../viewport/context';
  import Drawn from '../viewport/Drawn.svelte';
  import { meshOf, modelOf, sourceBoneOf } from '../viewport/meshes';
  import Pane from '../viewport/Pane.svelte';
  import { LAYERS } from './layers/all';
  import PaneDrift from './PaneDrift.svelte';
  import PaneFacts from './PaneFacts.svelte';

  interface Props {
    view: View;
    preview: Preview;
    /** Follows the view's name, to tell two panes of one view apart. */
    suffix?: string;
    tall?: boolean;
  }

  const props: Props = $props();
  const viewport = getViewport();
  const view = $derived(props.view);
  const preview = $derived(props.preview);
  const playback = $derived(createPlayback(view, preview, player.playRequest));

  const pane: PaneContext = {
    get view() {
      return view;
    },
    get preview() {
      return preview;
    },
    get model() {
      return modelOf(view, preview);
    },
    get playRequest() {
      return player.playRequest;
    },
    get playback() {
      return playback;
    },
  };

  const caveat = $derived(stage.mode?.caveatOf(pane));
  const remedy = $derived(caveat?.remedy ? commands.get(caveat.remedy) : undefined);
  const notice = $derived.by(() => {
    if (stage.mode) return undefined;
    const hasEffects = preview.source.animations.some(({ particleKeys }) => particleKeys.length > 0);
    // A model may be nothing but its effects.
    return hasEffects && meshOf(view, preview) && refusalsIn(view, preview).length === 0
      ? undefined
      : whyBlank(view, preview);
  });

  function select(bone: number | undefined): void {
    if (stage.mode) return;
    const picked = bone === undefined ? undefined : preview.source.bones[sourceBoneOf(view, preview, bone)];
    selection.part = picked && { bone: picked.name };
  }

  // A new play request changes the pose without changing any layer.
  $effect(() => {
    if (playback) viewport.surface?.invalidate();
  });
</script>

<Pane
  title={[VIEW_NAMES[view], props.suffix].filter(Boolean).join(' ')}
  tone={view}
  tall={props.tall}
  {notice}
  prepare={(frame) => playback.seek(frame.time)}
  onpick={select}
>
  {#snippet facts()}
    {#if !stage.mode}
      <PaneFacts {view} {preview} />
    {:else}
      {#if caveat}<span class="hint" data-tooltip={caveat.explanation}>{caveat.text}</span>{/if}
      {#if remedy && isEnabled(remedy)}
        <button type="button" data-tooltip={remedy.label} onclick={() => commands.run(remedy.id)}>Fix…</button>
      {/if}
      <PaneDrift {view} {preview} />
    {/if}
  {/snippet}
  {#each stage.mode?.layers ?? LAYERS as factory (factory)}
    <Drawn layer={(redraw) => factory(pane, redraw)} />
  {/each}
</Pane>

<style>
  button {
    color: var(--accent-text);
    font-weight: 500;
  }
  button:hover {
    text-decoration: underline;
  }
</style>
