<!-- @component What came of a batch of pictures. -->
<script lang="ts">
  import { plural } from '#core/problems/wording';
  import Notice from '../ui/Notice.svelte';
  import type { PictureBatch } from './batch.svelte';

  const { batch }: { batch: PictureBatch } = $props();
</script>

<div>
  <p class="selectable" role="status">
    Saved {batch.saved} of {plural(batch.files.length, 'picture')}{batch.folder ? ` in ${batch.folder}` : ''}.
  </p>
  {#each batch.skipped as { file, reason } (file)}
    <Notice severity="warning"><strong>{file}</strong>: {reason}</Notice>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
    margin-top: var(--space-3);
    font-size: var(--text-sm);
  }
</style>
