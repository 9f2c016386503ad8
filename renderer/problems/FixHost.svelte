<script lang="ts">
  import { offerCommands } from '../commands/registry.svelte';
  import FixDialog from './FixDialog.svelte';
  import { FIX_COMMANDS, fixReview } from './fixes.svelte';

  offerCommands(FIX_COMMANDS);
</script>

{#if fixReview.subject}<FixDialog />{/if}
