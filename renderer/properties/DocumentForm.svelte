<!-- @component The generated editor for a file. Each edit is saved as it is made. -->
<script lang="ts">
  import FileQuestion from '@lucide/svelte/icons/file-question-mark';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onDestroy, tick, untrack } from 'svelte';
  import { rootField } from '#core/data/forms/field';
  import { editSjson } from '#core/data/sjson/apply-edits';
  import { EFFECT_TYPE } from '#core/data/types/built-in';
  import { editYaml } from '#core/data/yaml/edit';
  import { nameOf } from '#core/files/paths';
  import { readDocument } from '#core/settings/document';
  import { offerCommands } from '../commands/registry.svelte';
  import DocumentBar from '../documents/DocumentBar.svelte';
  import type { EditedDocument } from '../documents/edited-document.svelte';
  import { types } from '../documents/types.svelte';
  import { selection } from '../project/selection.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Notice from '../ui/Notice.svelte';
  import { effectMark } from './effect-marks';
  import { focusValue } from './focus';
  import type { FormHost } from './form';
  import Form from './Form.svelte';
  import { FormEdits } from './form-edits';

  /** One document for as long as it is mounted. */
  const props: { document: EditedDocument } = $props();
  const document = untrack(() => props.document);
  const { file } = document;

  const read = $derived(readDocument({ file, text: document.text }, types.registry, types.exists, types.animationsOf));
  const edits = new FormEdits(document, (text, made) => (read.syntax === 'yaml' ? editYaml : editSjson)(text, made));
  let isOpen = true;
  let body = $state<HTMLElement>();
  const sought = $derived(selection.visit?.file === file ? selection.visit.place.path : undefined);

  const host: FormHost = {
    get faults() {
      return read.faults;
    },
    get foreign() {
      return read.foreign;
    },
    get sought() {
      return sought;
    },
    apply: (made, how) => edits.apply(made, how),
    dropDrafts: () => edits.dropDrafts(),
    isOpen: () => isOpen,
    markOf: (field) => (read.typeName === EFFECT_TYPE ? effectMark(field) : undefined),
  };

  $effect(() => {
    if (selection.visit && sought !== undefined && body) void tick().then(() => body && focusValue(body, sought));
  });
  onDestroy(() => {
    isOpen = false;
    queueMicrotask(() => edits.saveDrafts());
  });

  offerCommands([
    {
      id: 'document.undo',
      label: 'Undo edit',
      menu: 'Edit',
      shortcut: 'Mod+Z',
      icon: Undo,
      enabled: () => document.state?.canUndo === true,
      run: () => document.undo(),
    },
    {
      id: 'document.redo',
      label: 'Redo edit',
      menu: 'Edit',
      shortcut: 'Mod+Shift+Z',
      icon: Redo,
      enabled: () => document.state?.canRedo === true,
      run: () => document.redo(),
    },
  ]);

  const status = $derived.by(() => {
    const saving = document.state?.savedText === undefined ? 'Made by your first edit' : 'Saves as you edit';
    const text = document.needsAnswer ? 'Not saved' : saving;
    return file === selection.file ? text : `${nameOf(file)} · ${text}`;
  });
</script>

{#if document.failure}
  <EmptyState icon={FileQuestion} tone="error" title="This file cannot be edited">{document.failure}</EmptyState>
{:else if document.state}
  <div class="document">
    <div class="bar"><DocumentBar {document} {status} hasShortcuts /></div>
    <div class="scroller">
      <div class="body" bind:this={body}>
        {#if !read.whole}
          {const [fault] = $derived(read.faults)}
          {const { line, column } = $derived(fault!.span)}
          <Notice severity="error">Line {line}: {fault!.message} {fault!.fix}</Notice>
          <p class="hint">The form returns when the text can be read.</p>
          <Button onclick={() => selection.goTo(file, { line, column })}>Open the text at line {line}</Button>
        {:else if read.type}
          <Form field={rootField(read.type, read.root)} {host} />
        {:else}
          <EmptyState icon={FileQuestion} title="No type describes this file" />
        {/if}
      </div>
    </div>
  </div>
{/if}

<style>
  .document {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .bar,
  .body {
    width: 100%;
    max-width: 600px;
    margin: 0 auto;
  }
  .scroller {
    flex: 1;
    overflow: hidden auto;
  }
  .body {
    padding: 0 var(--space-1) var(--space-5) var(--space-3);
  }
  p {
    margin: var(--space-2) 0;
  }
</style>
