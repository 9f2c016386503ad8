<!-- @component Ties one CodeMirror editor to one open document, for as long as it is mounted. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { EditedDocument } from '../documents/edited-document.svelte';
  import { types } from '../documents/types.svelte';
  import { project } from '../project/project.svelte';
  import { selection } from '../project/selection.svelte';
  import type { CodeEditor } from './code-editor';
  import { marksOf } from './marks';
  import { syntaxOf } from './syntax';

  const SAVE_AFTER_MS = 1500;

  const props: { document: EditedDocument } = $props();
  // The last edit is saved as the editor goes, when the prop already names the next document.
  const document = untrack(() => props.document);
  const { file } = document;
  const syntax = $derived(syntaxOf(file));
  let editor = $state.raw<CodeEditor>();
  let pendingSave: ReturnType<typeof setTimeout> | undefined;

  function onedit(text: string): void {
    document.draft(text);
    clearTimeout(pendingSave);
    pendingSave = setTimeout(saveEdits, SAVE_AFTER_MS);
  }

  function saveEdits(): void {
    if (pendingSave === undefined) return;
    clearTimeout(pendingSave);
    pendingSave = undefined;
    document.save();
  }

  /** Focus also leaves while Svelte removes the editor, when state must not change. */
  const saveOnLeaving = (): void => queueMicrotask(saveEdits);

  function mount(parent: HTMLElement, Editor: typeof CodeEditor): () => void {
    const text = untrack(() => document.text);
    const options = { file, syntax, text, onedit, onblur: saveOnLeaving };
    const mounted = new Editor(parent, { ...options, marksOf: (typed) => marksOf(file, typed) });
    editor = mounted;
    return () => {
      saveOnLeaving();
      mounted.destroy();
    };
  }

  $effect(() => editor?.show(document.text));

  $effect(() => {
    void [types.sources, project.problems];
    editor?.refreshMarks();
  });

  $effect(() => {
    const { line, column = 1 } = selection.visit?.file === file ? selection.visit.place : {};
    if (line) editor?.goTo({ line, column });
  });
</script>

<svelte:window onbeforeunload={saveEdits} />

<div class="text">
  {#await import('./code-editor') then { CodeEditor }}
    <div class="host" {@attach (parent) => mount(parent, CodeEditor)}></div>
  {/await}
</div>

<style>
  .text {
    flex: 1;
    min-height: 0;
  }
  .host {
    height: 100%;
  }
</style>
