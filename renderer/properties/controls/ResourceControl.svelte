<script lang="ts">
  import ArrowUpRight from '@lucide/svelte/icons/arrow-up-right';
  import { choosingFile, takesFile } from '#core/data/forms/choose-file';
  import { nodeOf, type Field } from '#core/data/forms/field';
  import { resourceFile } from '#core/data/types/resource';
  import { KIND_ICONS } from '../../project/file-kinds';
  import { project } from '../../project/project.svelte';
  import { selection } from '../../project/selection.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { getForm, spokenName } from '../form';
  import FilePicker from './FilePicker.svelte';

  const { field }: { field: Field } = $props();
  const form = getForm();
  const file = $derived(resourceFile(nodeOf(field)) ?? '');
  const Glyph = $derived(KIND_ICONS[project.kindOf(file)]);
  let browsing = $state(false);
</script>

<button
  type="button"
  aria-label="{spokenName(field)}: {file || 'none'}"
  aria-haspopup="dialog"
  disabled={field.hints.isReadOnly}
  onclick={() => (browsing = true)}
>
  <Glyph size={14} />
  <span class={['truncate', { hint: !file }]}>{file || 'Choose a file…'}</span>
</button>
{#if project.has(file)}<IconButton icon={ArrowUpRight} label="Open {file}" onclick={() => selection.open(file)} />{/if}
{#if browsing}
  <FilePicker
    title={field.hints.browseTitle ?? field.label}
    paths={[...project.modelFiles, ...project.otherFiles].filter((path) => takesFile(field, path))}
    current={file}
    onpick={(path) => form.apply(choosingFile(field, path))}
    onclose={() => (browsing = false)}
  />
{/if}

<style>
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 6px;
    min-width: 0;
    height: var(--control);
    padding: 0 var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--bg-raised);
  }
  button :global(svg) {
    color: var(--text-faint);
  }
</style>
