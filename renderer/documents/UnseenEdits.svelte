<!-- @component Asks about the unsaved edits that no editor shows: the user has moved on, or the file is gone. -->
<script lang="ts">
  import { unsavedDocuments } from './edited-document.svelte';
  import UnsavedNotice from './UnsavedNotice.svelte';

  const unseen = $derived([...unsavedDocuments].filter(({ needsAnswer, views }) => needsAnswer && views === 0));
</script>

{#each unseen as document (document)}<UnsavedNotice {document} />{/each}
