<script lang="ts">
  import { listed } from '#core/problems/wording';
  import Notice from '../ui/Notice.svelte';

  const MOST_NAMED = 6;

  /** The names of the `.yml` files that were written, once they are known. */
  const { configs }: { configs?: string[] } = $props();
</script>

<Notice severity="info">
  <strong>A baked pack and its <code>models</code> folder go together.</strong> Move the server's old
  <code>models</code> folder aside and put this one in its place. Do not mix them: models with equal ids overwrite each
  other.
  {#if !configs}
    The <code>.yml</code> files beside your models come with it.
  {:else if configs.length > 0}
    It comes with {listed(configs, MOST_NAMED)}.
  {:else}
    It has no <code>.yml</code> files.
  {/if}
  Copy across any <code>.yml</code> that only the server has.
</Notice>
