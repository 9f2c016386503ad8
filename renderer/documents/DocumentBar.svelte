<!-- @component Heads a form or a text: whether it is saved, its history, and any question about an unsaved edit. -->
<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import IconButton from '../ui/IconButton.svelte';
  import type { EditedDocument } from './edited-document.svelte';
  import UnsavedNotice from './UnsavedNotice.svelte';

  interface Props {
    document: EditedDocument;
    status: string;
    /** Whether the keys do what the buttons do. In a text they take back keystrokes, and the buttons whole saves. */
    hasShortcuts?: boolean;
  }

  const { document, status, hasShortcuts = false }: Props = $props();

  $effect(() => {
    const shown = document;
    untrack(() => shown.views++);
    // Teardown code sees state as it was before this update.
    return () => queueMicrotask(() => shown.views--);
  });
</script>

<div class="toolbar">
  <span class="hint truncate spacer" role="status">{status}</span>
  <IconButton
    icon={Undo}
    label="Undo"
    shortcut={hasShortcuts ? 'Mod+Z' : undefined}
    disabled={!document.state?.canUndo}
    onclick={() => document.undo()}
  />
  <IconButton
    icon={Redo}
    label="Redo"
    shortcut={hasShortcuts ? 'Mod+Shift+Z' : undefined}
    disabled={!document.state?.canRedo}
    onclick={() => document.redo()}
  />
</div>
{#if document.needsAnswer}<div class="question"><UnsavedNotice {document} /></div>{/if}

<style>
  .toolbar {
    gap: 2px;
    padding: 0 var(--space-1) 0 var(--space-3);
  }
  .question {
    padding: 0 var(--space-2) var(--space-2);
  }
</style>
