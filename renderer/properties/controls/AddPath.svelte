<!-- @component Adds to a list of paths in one step, from those of the project that it lacks. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { browsable } from '#core/data/forms/browse';
  import { type Field, membersOf, valueOf } from '#core/data/forms/field';
  import { project } from '../../project/project.svelte';
  import Button from '../../ui/Button.svelte';
  import { writer } from '../form';
  import FilePicker from './FilePicker.svelte';

  /** `next` is the item that the list would get. */
  const { list, next, onadd }: { list: Field; next: Field; onadd: () => void } = $props();
  const write = writer();
  const taken = $derived(new Set(membersOf(list).map(valueOf)));
  let browsing = $state(false);

  function add(path: string): void {
    onadd();
    write(next, path);
  }
</script>

<Button variant="quiet" icon={FolderOpen} aria-label="Choose for {list.label}" onclick={() => (browsing = true)}>
  Choose…
</Button>
{#if browsing}
  <FilePicker
    title={next.hints.browseTitle ?? list.label}
    paths={browsable([...project.modelFiles, ...project.otherFiles], next.hints).filter((path) => !taken.has(path))}
    current=""
    onpick={add}
    onclose={() => (browsing = false)}
  />
{/if}
