<!-- @component A file as text. Previews and problems follow each keystroke; a pause, or leaving, saves. -->
<script lang="ts">
  import FileX from '@lucide/svelte/icons/file-x';
  import Save from '@lucide/svelte/icons/save';
  import { offerCommands } from '../commands/registry.svelte';
  import DocumentBar from '../documents/DocumentBar.svelte';
  import { documentOf } from '../documents/documents.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import DocumentText from './DocumentText.svelte';

  const { file }: { file: string } = $props();
  const document = $derived(documentOf(file));

  offerCommands([
    {
      id: 'text.save',
      label: 'Save',
      menu: 'File',
      shortcut: 'Mod+S',
      icon: Save,
      enabled: () => document.state !== undefined,
      run: () => document.save(),
    },
  ]);
</script>

<div class="text-editor">
  {#if document.failure}
    <EmptyState icon={FileX} tone="error" title="This file cannot be opened">{document.failure}</EmptyState>
  {:else if document.state}
    <DocumentBar {document} status={document.state.unsaved ? 'Not saved yet' : 'Saved'} />
    {#key document}<DocumentText {document} />{/key}
  {/if}
</div>

<style>
  .text-editor {
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--bg-field);
  }
</style>
