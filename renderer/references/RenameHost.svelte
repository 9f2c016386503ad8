<script lang="ts">
  import { renameRequest } from '../project/rename-request.svelte';
  import RenameDialog from './RenameDialog.svelte';
</script>

{#if renameRequest.file !== undefined}
  <RenameDialog file={renameRequest.file} onclose={() => (renameRequest.file = undefined)} />
{/if}
