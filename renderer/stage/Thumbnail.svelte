<!-- @component Fills its parent with a picture of a model. Its children show while there is none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { project } from '../project/project.svelte';
  import { showBlob } from '../ui/show-blob';
  import { thumbnailOf } from '../viewport/capture/thumbnails';

  const { file, children }: { file: string; children?: Snippet } = $props();
  const model = $derived(project.model(file));
  const revision = $derived(model?.status === 'pending' ? undefined : model?.revision);
  let picture = $state.raw<Blob>();

  $effect(() => {
    if (revision === undefined) return;
    let wanted = true;
    void thumbnailOf(file, revision, () => wanted).then((made) => wanted && (picture = made));
    return () => (wanted = false);
  });
</script>

{#if picture}<img {@attach showBlob(picture)} alt="" draggable="false" />{:else}{@render children?.()}{/if}

<style>
  img {
    width: 100%;
    height: 100%;
    min-height: 0;
    object-fit: contain;
  }
</style>
