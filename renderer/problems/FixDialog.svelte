<!-- @component Shows what some fixes would change, and does only what it has shown. -->
<script lang="ts">
  import { isModelPath } from '#core/files/paths';
  import { RELOAD_REMINDER } from '#core/fix/summaries';
  import { isOfDisplaySource } from '#core/problems/problem';
  import { plural } from '#core/problems/wording';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FixChanges from './FixChanges.svelte';
  import { fixReview } from './fixes.svelte';
  import FixPanes from './FixPanes.svelte';

  let clicked = $state<string>();
  const plan = $derived(fixReview.plan);
  const models = $derived(plan?.files.filter(({ file }) => isModelPath(file)) ?? []);
  const shown = $derived(models.find(({ file }) => file === clicked) ?? models[0]);
  const item = $derived(plan?.fixed.find(isOfDisplaySource)?.file);
</script>

<Dialog title={fixReview.subject?.title ?? ''} width={920} onclose={() => fixReview.close()}>
  <div class="review">
    <div class="changes"><FixChanges shown={shown?.file} onshow={(file) => (clicked = file)} /></div>
    {#if plan && shown}
      {#key shown.file}<FixPanes planId={plan.id} fixes={shown} />{/key}
    {:else if plan && item}
      {#key item}<FixPanes planId={plan.id} fixes={{ file: item, changes: [] }} asItem />{/key}
    {/if}
  </div>
  {#snippet footer()}
    <p class="hint spacer">{shown ? RELOAD_REMINDER : ''}</p>
    <Button data-autofocus onclick={() => fixReview.close()}>Cancel</Button>
    <Button variant="primary" disabled={!fixReview.canApply} onclick={() => fixReview.apply()}>
      Change {plan?.files.length ? plural(plan.files.length, 'file') : 'files'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .review {
    display: flex;
    gap: var(--space-4);
    height: min(400px, 100vh - 200px);
  }
  .changes {
    flex: 1;
    min-width: 0;
    overflow-y: auto;
  }
  p {
    margin-right: var(--space-4);
  }
</style>
