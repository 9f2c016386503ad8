<!-- @component What would start and stop going wrong on another release. It follows the files while it is open. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Problem } from '#core/problems/problem';
  import type { ModelOutlook, UpgradeOutlook } from '#core/project/upgrade';
  import { ROWS, versionsOf } from '#core/releases/versions';
  import type { Row } from '#core/server/release';
  import { workspace } from '../connection/workspace';
  import ProblemSection from '../problems/ProblemSection.svelte';
  import { project } from '../project/project.svelte';
  import { selection } from '../project/selection.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Select from '../ui/Select.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import { serverRelease } from './server-release.svelte';

  type Listing = Omit<ComponentProps<typeof ProblemSection>, 'onvisit'>;

  const { onclose }: { onclose: () => void } = $props();

  let chosen = $state<Row>();
  let answer = $state.raw<{ target: Row; outlook?: UpgradeOutlook; failure?: string }>();
  const others = $derived(ROWS.filter((row) => row !== serverRelease.row).reverse());
  const target = $derived(others.find((row) => row === chosen) ?? others[0]!);
  const shown = $derived(answer?.target === target ? answer : undefined);
  /** Changes with the project's files and settings. Nothing while they are being read. */
  const revision = $derived.by(() => {
    if (!project.isReachable || project.facts!.converting > 0) return undefined;
    const { settings, problems } = project.facts!;
    return JSON.stringify([settings, problems, project.models.map((model) => model.revision)]);
  });

  $effect(() => {
    if (revision === undefined) return;
    const asked = target;
    let wanted = true;
    workspace.getUpgradeOutlook(asked).then(
      (outlook) => wanted && (answer = { target: asked, outlook }),
      (error: Error) => wanted && (answer = { target: asked, failure: error.message }),
    );
    return () => (wanted = false);
  });

  function sectionsOf({ lost, starts, changes, gained, stops }: UpgradeOutlook): Listing[] {
    const reasons = (models: ModelOutlook[]): Problem[] => models.flatMap(({ problems }) => problems);
    return [
      { title: 'Would no longer load', count: lost.length, problems: reasons(lost) },
      { title: 'Would start going wrong', count: starts.length, problems: starts },
      { title: 'Would go wrong differently', count: changes.length, problems: changes.map(({ after }) => after) },
      { title: 'Would load at last', count: gained.length, problems: reasons(gained), isOver: true },
      { title: 'Would stop going wrong', count: stops.length, problems: stops, isOver: true },
    ].filter(({ count }) => count > 0);
  }

  function visit({ file, places }: Problem): void {
    selection.goTo(file, places[0]);
    onclose();
  }

  async function switchRelease(): Promise<void> {
    await serverRelease.choose(target);
    onclose();
  }
</script>

<Dialog title="Before an upgrade" width={680} {onclose}>
  <div class="releases">
    <span>From FMM {serverRelease.version || serverRelease.row} to</span>
    <Select
      label="Release to compare with"
      value={target}
      options={others.map((row) => ({ value: row, label: versionsOf(row) }))}
      onchange={(row) => (chosen = row)}
    />
  </div>
  <div class="outlook" aria-busy={!shown}>
    {#if shown?.outlook}
      {#each sectionsOf(shown.outlook) as section (section.title)}
        <ProblemSection {...section} onvisit={visit} />
      {:else}
        <p class="hint">The same models would load, with the same problems.</p>
      {/each}
    {:else if shown}
      <Notice severity="error">{shown.failure}</Notice>
    {:else}
      <p class="hint">Checking every model on {target}…</p>
    {/if}
  </div>
  {#snippet footer()}
    <span class="hint spacer">Releases after 2.10 were read from their source, and not run.</span>
    <Button disabled={!project.isReachable} onclick={() => attempt(switchRelease)}>Switch to {target}</Button>
    <Button variant="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>

<style>
  .releases {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
  }
  .outlook {
    min-height: 120px;
  }
  p {
    padding-top: var(--space-6);
    text-align: center;
  }
</style>
