<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Search from '@lucide/svelte/icons/search';
  import { plural } from '#core/problems/wording';
  import { desktop } from '../connection/desktop';
  import { project } from '../project/project.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import CardGrid from './CardGrid.svelte';
  import { overview } from './overview.svelte';
  import { FILTERS, selectOptions, ORDERS, totalsOf } from './sorting';

  let grid = $state<CardGrid>();

  function rewind(): void {
    overview.scrolled = 0;
    overview.focused = undefined;
    grid?.rewind();
  }
</script>

<section aria-label="Project overview">
  {#if project.facts?.missing}
    <div class="spacer"><EmptyState icon={FolderOpen} title="Waiting for the folder" /></div>
  {:else if project.modelFiles.length === 0}
    <div class="spacer">
      <EmptyState icon={FolderOpen} title="No models here yet">
        Save a <code>.bbmodel</code> from Blockbench anywhere in {project.root}, and it will appear at once.
      </EmptyState>
    </div>
  {:else}
    <div class="toolbar" oninput={rewind}>
      <h2>Overview</h2>
      <span class="figures hint numeric truncate">
        {overview.unsorted > 0
          ? `Measuring the drift of ${plural(overview.unsorted, 'model')}…`
          : totalsOf(overview.cards)}
      </span>
      <span class="search">
        <TextField type="search" icon={Search} label="Search models" placeholder="Search" bind:value={overview.query} />
      </span>
      <Select label="Filter" options={selectOptions(FILTERS)} bind:value={overview.filter} />
      <Select label="Order" options={selectOptions(ORDERS)} bind:value={overview.order} />
    </div>
    {#if overview.cards.length > 0}
      <CardGrid bind:this={grid} />
    {:else}
      <div class="spacer"><EmptyState title="No model matches" /></div>
    {/if}
  {/if}
  {#if !desktop}
    <p class="hint">To open your own folder, run <code>diptych studio &lt;folder&gt;</code> in a terminal.</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--bg-stage);
  }
  .toolbar {
    padding-left: var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--bg-panel);
  }
  .search {
    /* It gives way before the figures do. */
    flex: 0 1000 200px;
    min-width: 110px;
  }
  p {
    padding: var(--space-1) var(--space-3);
    text-align: center;
  }
  .figures {
    flex: 1 1 auto;
  }
</style>
