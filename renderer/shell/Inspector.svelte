<script lang="ts">
  import type { FileKind } from '../project/file-kinds';
  import { layout } from '../project/layout.svelte';
  import { preview } from '../project/preview.svelte';
  import Guarded from '../ui/Guarded.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { INSPECTOR_TABS, panelsFor } from './panels';

  const { file, kind }: { file: string; kind: FileKind } = $props();
</script>

<div class={{ loading: kind === 'model' && preview.loading }}>
  <Tabs
    label="Inspector"
    tabs={panelsFor(INSPECTOR_TABS, kind)}
    bind:value={() => layout.inspectorTabs.value[kind] ?? '', (id) => layout.showInspectorTab(kind, id)}
  >
    {#snippet children(tab)}
      <Guarded subject={file}><tab.component {file} /></Guarded>
    {/snippet}
  </Tabs>
</div>

<style>
  div {
    height: 100%;
  }
  /* The last model's bones and animations must not pass for this one's. */
  .loading :global(.tab-content) {
    opacity: 0;
    transition: opacity 0.15s var(--patience);
  }
</style>
