<!-- @component Shows an exported file in the file manager. A browser cannot, so there it copies a path. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { desktop } from '../connection/desktop';
  import Button from '../ui/Button.svelte';
  import { copyText } from '../ui/clipboard';
  import IconButton from '../ui/IconButton.svelte';
  import { attempt } from '../ui/toasts.svelte';

  /** With a `folder`, the file stands for all that is in it. */
  const { file, folder }: { file: string; folder?: string } = $props();
</script>

<span class="hint truncate spacer" title={folder ?? file}>{folder ?? file}</span>
{#if desktop}
  <Button icon={FolderOpen} onclick={() => attempt(() => desktop?.reveal(file))}>
    Show {folder ? 'files' : 'file'}
  </Button>
{:else}
  <IconButton
    icon={Copy}
    label="Copy the {folder ? 'folder' : 'file'}'s path"
    onclick={() => copyText(folder ?? file, 'the path')}
  />
{/if}
