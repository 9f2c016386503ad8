<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ExportActions from '../exports/ExportActions.svelte';
  import ExportsPanel from '../exports/ExportsPanel.svelte';
  import { exportQueue } from '../exports/queue.svelte';
  import ProblemFilters from '../problems/ProblemFilters.svelte';
  import { problems } from '../problems/problems.svelte';
  import ProblemsPanel from '../problems/ProblemsPanel.svelte';
  import { layout } from '../project/layout.svelte';
  import ServerActions from '../server/ServerActions.svelte';
  import ServerPanel from '../server/ServerPanel.svelte';
  import Guarded from '../ui/Guarded.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Tabs from '../ui/Tabs.svelte';

  const tabs = $derived([
    { id: 'problems', label: 'Problems', count: problems.total.error + problems.total.warning, Panel: ProblemsPanel },
    { id: 'exports', label: 'Exports', count: exportQueue.unfinished.length, Panel: ExportsPanel },
    { id: 'server', label: 'Server', Panel: ServerPanel },
  ]);
</script>

<Tabs label="Problems and exports" {tabs} bind:value={layout.dockTab.value}>
  {#snippet actions()}
    {#if layout.dockTab.value === 'exports'}<ExportActions />{:else if layout.dockTab.value === 'server'}<ServerActions
      />{:else}<ProblemFilters />{/if}
    <IconButton
      icon={ChevronDown}
      label="Hide this panel"
      shortcut="Mod+J"
      onclick={() => (layout.dockShown.value = false)}
    />
  {/snippet}
  {#snippet children(tab)}<Guarded subject={tab.id}><tab.Panel /></Guarded>{/snippet}
</Tabs>
