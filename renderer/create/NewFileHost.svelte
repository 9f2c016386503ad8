<script lang="ts">
  import { onDestroy } from 'svelte';
  import { offerCommands } from '../commands/registry.svelte';
  import { newFilePrompt } from '../project/new-file-prompt.svelte';
  import { NEW_FILE_COMMANDS } from './new-file-actions';
  import NewFileDialog from './NewFileDialog.svelte';

  offerCommands(NEW_FILE_COMMANDS);
  onDestroy(() => newFilePrompt.current?.answer(undefined));
</script>

{#key newFilePrompt.current}
  {#if newFilePrompt.current}<NewFileDialog question={newFilePrompt.current} />{/if}
{/key}
