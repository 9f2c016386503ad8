<!-- @component One model before and after its fixes, playing what shows the first of its problems. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { translationOf } from '#core/base/math/affine';
  import type { FileFixes } from '#core/fix/summaries';
  import { causeOf } from '#core/problems/catalogue';
  import { displayMesh } from '#core/views/faces/java';
  import type { Mesh } from '#core/views/faces/mesh';
  import { createPlayback } from '#core/views/playback/create';
  import { type Playback, type View, VIEW_NAMES } from '#core/views/playback/playback';
  import { traceOf } from '#core/views/playback/traces';
  import type { Preview } from '#core/views/preview';
  import { workspace } from '../connection/workspace';
  import { project } from '../project/project.svelte';
  import { following } from '../stage/layers/following';
  import Button from '../ui/Button.svelte';
  import { Clock } from '../viewport/clock.svelte';
  import { PosedMesh } from '../viewport/drawing/posed-mesh';
  import Drawn from '../viewport/Drawn.svelte';
  import type { Layer } from '../viewport/layer';
  import { meshOf } from '../viewport/meshes';
  import Pane from '../viewport/Pane.svelte';
  import Viewport from '../viewport/Viewport.svelte';
  import { boundsThrough, visibleBoxes } from '../viewport/visible-bounds';
  import { sceneOf } from './fix-scene';

  /** An item's block has its corner at the origin, and a model stands on it. */
  const ITEM_POSE = [translationOf([-8, 0, -8])];

  /** With `asItem`, the panes show the model's display model. */
  const { planId, fixes, asItem = false }: { planId: number; fixes: FileFixes; asItem?: boolean } = $props();
  const clock = new Clock();
  let previews = $state.raw<{ before: Preview | undefined; after: Preview }>();

  const problem = $derived(
    project.model(fixes.file)?.problems.find((one) => fixes.changes.some((change) => causeOf(change) === causeOf(one))),
  );
  const scene = $derived(previews && sceneOf(problem, previews.before ?? previews.after));

  $effect(() => {
    let wanted = true;
    // The list of changes stands without a picture, as for a model that stays unreadable.
    const loads = [workspace.getPreview(fixes.file), workspace.getFixPreview(planId, fixes.file)];
    void Promise.all(loads.map((load) => load.catch(() => undefined))).then(([before, after]) => {
      if (wanted) previews = after && { before, after };
    });
    return () => (wanted = false);
  });

  $effect(() => {
    if (!previews || !scene) return;
    clock.setSpan(traceOf(previews.after, scene.playRequest).length, true);
    untrack(() => clock.seek(scene.start));
  });
  if (!prefersReducedMotion.current) clock.play();

  const itemOf = ({ files, served }: Preview): Mesh => displayMesh(files, served.id);

  function noticeOf(preview: Preview | undefined): { title: string; text: string } | undefined {
    if (!preview) return { title: 'Nothing to draw', text: 'The file cannot be read.' };
    if (asItem && itemOf(preview).quads.length === 0) return { title: 'No item', text: 'It has no display model.' };
  }

  function layerOf(view: View, preview: Preview, playback: Playback): Layer | undefined {
    if (asItem) {
      const item = new PosedMesh(itemOf(preview), { view, boneCount: 1 });
      item.bones.setPose(ITEM_POSE);
      return item;
    }
    const mesh = meshOf(view, preview);
    return mesh && following(new PosedMesh(mesh, { view, boneCount: playback.pose.length }), { playback });
  }
</script>

<section aria-label="Before and after">
  {#if previews && scene}
    {const { view, playRequest } = $derived(scene)}
    <Viewport
      {clock}
      subject="fix {project.root} {fixes.file}"
      bounds={asItem
        ? visibleBoxes(itemOf(previews.after), ITEM_POSE)
        : boundsThrough(previews.after, playRequest, [view])}
    >
      {#each ['before', 'after'] as const as when (when)}
        {const preview = $derived(previews[when])}
        {const playback = $derived(preview && createPlayback(view, preview, playRequest))}
        <Pane
          title="{asItem ? 'Item' : VIEW_NAMES[view]} {when}"
          tone={view}
          notice={noticeOf(preview)}
          prepare={() => playback?.seek(clock.position)}
        >
          <Drawn layer={() => preview && playback && layerOf(view, preview, playback)} />
        </Pane>
      {/each}
    </Viewport>
    {#if clock.length > 0}
      <div class="playing">
        <Button onclick={() => clock.toggle()}>
          {clock.playing ? 'Pause' : 'Play'}
          {problem?.places[0]?.animation}
        </Button>
      </div>
    {/if}
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: 0 0 54%;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--bg-stage);
  }
  .playing {
    position: absolute;
    bottom: var(--space-2);
    left: var(--space-2);
  }
</style>
