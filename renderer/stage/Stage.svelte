<!-- @component The selected model in its panes, above the timeline. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Vec3 } from '#core/base/math/vector';
  import type { Box } from '#core/model/geometry';
  import { offerCommands } from '../commands/registry.svelte';
  import { player } from '../player/player.svelte';
  import { stage } from '../player/stage.svelte';
  import { preview } from '../project/preview.svelte';
  import { project } from '../project/project.svelte';
  import Timeline from '../timeline/Timeline.svelte';
  import CaptureButton from '../viewport/capture/CaptureButton.svelte';
  import { viewpointKey } from '../viewport/remembered-viewpoint';
  import Viewport from '../viewport/Viewport.svelte';
  import { boundsThrough } from '../viewport/visible-bounds';
  import { stageCommands } from './commands';
  import { figureBounds } from './layers/size';
  import ModelPane from './ModelPane.svelte';
  import StageToolbar from './StageToolbar.svelte';
  import { unbaked } from './unbaked.svelte';

  let viewport = $state<Viewport>();
  const shown = $derived(preview.current);
  const before = $derived(stage.showsBefore.value && !stage.mode ? unbaked.current : undefined);
  const subject = $derived(viewpointKey(project.root, preview.file, stage.mode?.name));
  const opened = $derived(shown && `${preview.opening} ${stage.mode?.name}`);
  // Only another model or mode resizes the ground. It holds still through reloads, renames and changes of animation.
  const openingBounds = $derived(opened ? untrack(modelBounds) : undefined);
  const bounds = $derived(stage.mode?.bounds ?? openingBounds);
  const surface = $derived(viewport?.drawing());
  const captureName = $derived([shown?.source.id, player.animation?.name].filter(Boolean).join('-'));

  function modelBounds(): Box[] {
    const model = boundsThrough(shown!, player.playRequest, stage.views);
    return stage.shows('figure') ? [...model, figureBounds(shown!)] : model;
  }

  function frame(direction?: Vec3): void {
    if (shown) viewport?.frame(stage.mode?.bounds ?? modelBounds(), direction);
  }

  offerCommands(stageCommands({ frame, isDrawn: () => surface !== undefined }));
</script>

<section class="stage" aria-label="Stage">
  <StageToolbar><CaptureButton {surface} clock={player.clock} name={captureName} /></StageToolbar>
  {#if shown && bounds}
    <Viewport
      bind:this={viewport}
      clock={player.clock}
      {subject}
      {bounds}
      fixedViewpoint={stage.mode?.fixedViewpoint}
      orthographic={stage.orthographic.value}
      night={stage.night}
      rows={before ? 2 : 1}
    >
      {#each stage.views as view (view)}
        {const paired = $derived(view !== 'blockbench' && before)}
        {#if paired}<ModelPane {view} preview={paired} suffix="before" />{/if}
        <ModelPane
          {view}
          preview={shown}
          suffix={view !== 'blockbench' && shown.settings.bake ? 'baked' : ''}
          tall={!paired}
        />
      {/each}
    </Viewport>
  {:else}
    <div class="spacer"></div>
  {/if}
  <Timeline />
</section>

<style>
  .stage {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    container-type: size;
  }

  .spacer {
    background: var(--bg-stage);
  }
</style>
