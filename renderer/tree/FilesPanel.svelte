<script lang="ts">
  import Funnel from '@lucide/svelte/icons/funnel';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Search from '@lucide/svelte/icons/search';
  import Settings from '@lucide/svelte/icons/settings';
  import { boolean } from 'valibot';
  import { commands } from '../commands/registry.svelte';
  import { project } from '../project/project.svelte';
  import { selection } from '../project/selection.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Preference } from '../ui/preference.svelte';
  import { wordMatcher } from '../ui/search';
  import TextField from '../ui/TextField.svelte';
  import FileTree from './FileTree.svelte';

  const modelsOnly = new Preference('files.modelsOnly', boolean(), false);
  let query = $state('');
  let tree = $state<FileTree>();

  const files = $derived(
    [...project.modelFiles, ...(modelsOnly.value ? [] : project.otherFiles)].filter(wordMatcher(query)),
  );

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' || event.key === 'ArrowDown') tree?.openFirst();
  }
</script>

<div class="panel">
  <div class="toolbar heading">
    <h1 class="truncate spacer" data-tooltip={project.root}>{project.facts?.name}</h1>
    <IconButton
      icon={LayoutGrid}
      label="Project overview"
      shortcut="Mod+Shift+O"
      pressed={selection.file === undefined}
      onclick={() => commands.run('view.overview')}
    />
    <IconButton
      icon={Settings}
      label="Project settings"
      shortcut="Mod+,"
      onclick={() => selection.open(project.settingsFile)}
    />
  </div>
  <div class="toolbar">
    <TextField type="search" icon={Search} label="Search files" placeholder="Search" bind:value={query} {onkeydown} />
    <IconButton
      icon={Funnel}
      label="Show only models"
      pressed={modelsOnly.value}
      onclick={() => (modelsOnly.value = !modelsOnly.value)}
    />
  </div>
  {#if files.length > 0}
    <FileTree bind:this={tree} {files} searching={query.trim() !== ''} />
  {:else if !project.facts?.missing}
    <div class="spacer"><EmptyState title={query ? 'No file matches' : 'No models yet'} /></div>
  {/if}
</div>

<style>
  .panel {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .toolbar {
    gap: var(--space-1);
  }
  .heading {
    padding-left: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
</style>
