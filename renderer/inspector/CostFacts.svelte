<!-- @component What the model on show costs, before and after baking, and what would save most. -->
<script lang="ts">
  import { largestSaving } from '#core/project/savings';
  import { workspace } from '../connection/workspace';
  import { preview } from '../project/preview.svelte';
  import { project } from '../project/project.svelte';
  import Facts from '../ui/Facts.svelte';
  import { costRows } from './cost-rows';
  import CostFact from './CostFact.svelte';

  const model = $derived(preview.file === undefined ? undefined : project.model(preview.file));
  const summary = $derived(model?.summary);
  const saving = $derived(summary && largestSaving(summary.cost, project.facts?.settings.compact ?? false));
  let unbakedBytes = $state<number>();

  $effect(() => {
    let isCurrent = true;
    unbakedBytes = undefined;
    if (model && summary?.costBeforeBaking) {
      // Without the figure, the row shows today's size alone.
      workspace.getUnbakedPackBytes(model.file).then(
        (bytes) => isCurrent && (unbakedBytes = bytes),
        () => undefined,
      );
    }
    return () => (isCurrent = false);
  });
</script>

{#if summary}
  <Facts>
    {#each costRows(summary, { before: unbakedBytes, now: model?.packBytes ?? 0 }) as row (row.label)}
      <CostFact {...row} />
    {/each}
  </Facts>
  {#if saving}<p class="hint">{saving.advice}</p>{/if}
{/if}
