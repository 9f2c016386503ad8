<!-- @component Asks what to do with an edit that could not be saved. -->
<script lang="ts">
  import { nameOf } from '#core/files/paths';
  import { project } from '../project/project.svelte';
  import { selection } from '../project/selection.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { toast } from '../ui/toasts.svelte';
  import { unsavedDocuments, type EditedDocument } from './edited-document.svelte';

  const { document }: { document: EditedDocument } = $props();
  const name = $derived(nameOf(document.file));
  const isGone = $derived(document.state?.savedText === undefined);
  const isShown = $derived(document.views > 0);

  function resolve(keep: 'mine' | 'theirs'): void {
    const answered = document;
    answered.resolve(keep);
    if (isShown) return;
    // No editor is there to offer its Undo.
    const message = `${keep === 'mine' ? 'Keeping' : 'Dropping'} your edit of ${name}`;
    toast(message, { action: { label: 'Undo', run: () => answered.undo() } });
  }
</script>

<Notice severity="warning">
  {#if !document.isProjectOpen}
    Your edit of {name} is not saved. To save it, open {document.root} again.
  {:else if document.state?.conflict}
    {name} was {isGone ? 'removed' : 'changed'} by another program, so your edit is not saved.
  {:else}
    Your edit of {name} is not saved.
  {/if}
  <div class="choices">
    {#if !document.isProjectOpen}
      <Button onclick={() => unsavedDocuments.delete(document)}>Discard mine</Button>
    {:else if document.state?.conflict}
      <Button onclick={() => resolve('mine')}>Keep mine</Button>
      <Button onclick={() => resolve('theirs')}>{isGone ? 'Discard mine' : 'Use the file on disk'}</Button>
    {:else}
      <Button onclick={() => document.save()}>Save</Button>
      <Button onclick={() => document.undo()}>Discard mine</Button>
    {/if}
    {#if !isShown && document.isProjectOpen && project.has(document.file)}
      <Button onclick={() => selection.open(document.file)}>Show mine</Button>
    {/if}
  </div>
</Notice>

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: var(--space-2);
  }
</style>
