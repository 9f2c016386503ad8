<!-- @component Shows what a rename would change as the new path is typed, and does only what it has shown. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { nameOf, withoutExtension } from '#core/files/paths';
  import type { RenameSummary } from '#core/references/summaries';
  import { workspace } from '../connection/workspace';
  import { selection } from '../project/selection.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import TextField from '../ui/TextField.svelte';
  import { attempt, toast } from '../ui/toasts.svelte';
  import RenameChanges from './RenameChanges.svelte';

  interface Outcome {
    /** The typed path that it answers. */
    to: string;
    plan?: RenameSummary;
    refusal?: string;
  }

  const PLAN_AFTER_MS = 150;

  const props: { file: string; onclose: () => void } = $props();
  const { file, onclose } = untrack(() => ({ ...props }));
  const formId = $props.id();
  let to = $state(file);
  let outcome = $state.raw<Outcome>();
  let applying = $state(false);
  const isUnchanged = $derived(to === file || to.trim() === '');
  const readyPlan = $derived(outcome?.to === to && !applying ? outcome.plan : undefined);

  $effect(() => {
    if (isUnchanged) return;
    const timer = setTimeout(plan, PLAN_AFTER_MS, to);
    return () => clearTimeout(timer);
  });

  async function plan(typed: string): Promise<void> {
    const answer = await workspace.planRename(file, typed.trim()).then(
      (plan) => ({ plan }),
      (error: Error) => ({ refusal: error.message }),
    );
    if (typed === to) outcome = { to, ...answer };
  }

  async function apply(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const shown = readyPlan;
    if (!shown) return;
    applying = true;
    const followed = shown.moved.find(({ from }) => from === selection.file);
    const isDone = await attempt(() => workspace.applyRename(shown).then(() => true));
    if (isDone) {
      if (followed) selection.open(followed.to);
      toast(`Renamed to ${shown.moved[0]!.to}`);
      return onclose();
    }
    await plan(to);
    applying = false;
  }

  function selectName(input: HTMLInputElement): void {
    const stem = withoutExtension(file).replace(/\.particle$/i, '');
    void tick().then(() => input.setSelectionRange(file.length - nameOf(file).length, stem.length));
  }
</script>

<Dialog title="Rename or move {nameOf(file)}" width={560} {onclose}>
  <form id={formId} onsubmit={apply}>
    <TextField label="New path" bind:value={to} invalid={!isUnchanged && !!outcome?.refusal} {@attach selectName} />
  </form>
  <div class="outcome" aria-live="polite">
    {#if isUnchanged || !outcome}
      <p class="hint">Type a new name, or a path in another folder. Nothing changes until you have seen the list.</p>
    {:else if outcome.plan}
      <RenameChanges plan={outcome.plan} />
    {:else}
      <Notice severity="error">{outcome.refusal}</Notice>
    {/if}
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" form={formId} disabled={!readyPlan}>Rename</Button>
  {/snippet}
</Dialog>

<style>
  .outcome {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 168px;
    margin-top: var(--space-3);
    overflow-wrap: anywhere;
  }
</style>
