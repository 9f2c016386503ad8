<!-- @component The window while a project is open. -->
<script lang="ts">
  import { offerCommands } from '../commands/registry.svelte';
  import Overview from '../overview/Overview.svelte';
  import { layout } from '../project/layout.svelte';
  import { selection } from '../project/selection.svelte';
  import ReleaseQuestion from '../status/ReleaseQuestion.svelte';
  import StatusBar from '../status/StatusBar.svelte';
  import FilesPanel from '../tree/FilesPanel.svelte';
  import Split from '../ui/Split.svelte';
  import Centre from './Centre.svelte';
  import Dock from './Dock.svelte';
  import Inspector from './Inspector.svelte';
  import { INSPECTOR_TABS, OVERLAYS, panelsFor } from './panels';
  import { PROJECT_COMMANDS } from './project-commands';

  const { file, kind } = $derived(selection);
  const inspecting = $derived(layout.inspectorShown.value && panelsFor(INSPECTOR_TABS, kind).length > 0);

  offerCommands(PROJECT_COMMANDS);
</script>

<main>
  <Split name="Files" edge="left" wanted={layout.filesSize} least={170} shown={layout.filesShown.value}>
    {#snippet side()}
      <div class="files"><FilesPanel /><ReleaseQuestion /></div>
    {/snippet}
    <Split
      name="Problems and exports"
      edge="bottom"
      wanted={layout.dockSize}
      least={110}
      shown={layout.dockShown.value}
    >
      {#snippet side()}<Dock />{/snippet}
      <Split name="Inspector" edge="right" wanted={layout.inspectorSize} least={324} shown={inspecting}>
        {#snippet side()}{#if file && kind}<Inspector {file} {kind} />{/if}{/snippet}
        {#if file && kind}<Centre {file} {kind} />{:else}<Overview />{/if}
      </Split>
    </Split>
  </Split>
</main>
<StatusBar />

{#each OVERLAYS as Overlay (Overlay)}<Overlay />{/each}

<style>
  main {
    height: calc(100% - var(--bar));
  }
  .files {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
</style>
