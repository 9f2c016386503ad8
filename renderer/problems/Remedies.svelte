<!-- @component The ways to act on a problem, or on a group of them, without leaving it. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import Play from '@lucide/svelte/icons/play';
  import type { Problem } from '#core/problems/problem';
  import { commands } from '../commands/registry.svelte';
  import { FILE_ACTIONS } from '../project/file-actions';
  import { layout } from '../project/layout.svelte';
  import { project } from '../project/project.svelte';
  import { selection } from '../project/selection.svelte';
  import { demonstrationOf } from '../states/demonstration';
  import { scenarioRecorder } from '../states/scenario-recorder.svelte';
  import Button from '../ui/Button.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import { fixAction } from './fixes.svelte';
  import { problems } from './problems.svelte';

  const BLOCKBENCH = FILE_ACTIONS.find(({ id }) => id === 'file.blockbench');

  const { subject, among }: { subject: string; among: readonly Problem[] } = $props();
  const problem = $derived(among[0]!);
  const fix = $derived(fixAction(subject, among));

  /** An animation played alone repeats in both panes, which hides this problem. */
  function demonstrate(): void {
    const place = problem.places.find((one) => one === problems.activePlace) ?? problem.places[0];
    layout.showInspectorTab('model', 'states');
    scenarioRecorder.replay(demonstrationOf(place?.animation));
  }
</script>

<div>
  {#if fix}<Button variant="primary" icon={fix.icon} disabled={!project.isReachable} onclick={fix.run}>
      {fix.label}
    </Button>{/if}
  {#if among.length === 1 && problem.code === 'loop-mode-differs' && problem.file === selection.file}<Button
      icon={Play}
      onclick={demonstrate}
    >
      Watch it happen
    </Button>{/if}
  {#if among.some(({ baking }) => baking === 'available') && !project.facts?.settings.bake}
    <Button icon={Flame} onclick={() => commands.run('project.bake')}>Turn on baking</Button>
  {/if}
  {#if BLOCKBENCH?.suits?.(problem.file) && among.every(({ file }) => file === problem.file)}
    <Button icon={BLOCKBENCH.icon} onclick={() => attempt(() => BLOCKBENCH.run(problem.file))}>
      {BLOCKBENCH.label}
    </Button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  div:not(:has(:global(button))) {
    display: none;
  }
</style>
