<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { browsable } from '#core/data/forms/browse';
  import type { Field } from '#core/data/forms/field';
  import { project } from '../../project/project.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { writer } from '../form';
  import FilePicker from './FilePicker.svelte';
  import TextControl from './TextControl.svelte';
  import { writtenText } from './typed';

  const { field }: { field: Field } = $props();
  const write = writer();
  let browsing = $state(false);
</script>

<TextControl {field} />
<IconButton
  icon={FolderOpen}
  label="Browse for {field.label}"
  disabled={field.hints.isReadOnly}
  onclick={() => (browsing = true)}
/>
{#if browsing}
  <FilePicker
    title={field.hints.browseTitle ?? field.label}
    paths={browsable([...project.modelFiles, ...project.otherFiles], field.hints)}
    current={writtenText(field)}
    onpick={(path) => write(field, path)}
    onclose={() => (browsing = false)}
  />
{/if}
