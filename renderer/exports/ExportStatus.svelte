<!-- @component What the queue is doing, for when the Exports panel is out of sight. -->
<script lang="ts">
  import { plural } from '#core/problems/wording';
  import { layout } from '../project/layout.svelte';
  import Button from '../ui/Button.svelte';
  import { exportQueue } from './queue.svelte';

  const news = $derived.by(() => {
    if (exportQueue.progress !== undefined) return `Exporting ${Math.round(100 * exportQueue.progress)}%`;
    if (exportQueue.asking.length > 0) return 'An export needs an answer';
    if (exportQueue.failed.length > 0) return `${plural(exportQueue.failed.length, 'export')} failed`;
    return exportQueue.onChange && 'Exporting on change';
  });
</script>

{#if news}
  <Button variant="quiet" onclick={() => layout.showDockTab('exports')}><span class="numeric">{news}</span></Button>
{/if}
