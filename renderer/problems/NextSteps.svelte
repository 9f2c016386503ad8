<!-- @component What would shorten the list: baking, Fix, and then the user. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import Hand from '@lucide/svelte/icons/hand';
  import Import from '@lucide/svelte/icons/import';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { nextSteps, STEP_WORDS } from '#core/problems/triage';
  import { commands } from '../commands/registry.svelte';
  import { project } from '../project/project.svelte';
  import Button from '../ui/Button.svelte';
  import Chip from '../ui/Chip.svelte';
  import Select from '../ui/Select.svelte';
  import { problems } from './problems.svelte';

  const steps = $derived(nextSteps(project.problems));
  const isForeign = $derived(project.problems.some(({ code }) => code === 'foreign-convention'));
</script>

<div class="steps" role="group" aria-label="Next steps">
  {#if steps.bake > 0 && !project.facts?.settings.bake}
    <Button
      icon={Flame}
      data-tooltip="Turn on baking. No model’s file changes"
      onclick={() => commands.run('project.bake')}
    >
      {STEP_WORDS.bake(steps.bake)}
    </Button>
  {:else if steps.solved > 0}
    <span class="hint numeric">Baking solved {steps.solved}</span>
  {/if}
  {#if steps.fix > 0}
    <Button icon={Wrench} data-tooltip="Fix all. You see the changes first" onclick={() => commands.run('fix.all')}>
      {STEP_WORDS.fix(steps.fix)}
    </Button>
  {/if}
  {#if steps.user > 0 || problems.needsUserOnly}
    <Chip
      icon={Hand}
      data-tooltip="Only the errors and warnings that neither baking nor Fix solves"
      bind:pressed={problems.needsUserOnly}
    >
      {STEP_WORDS.user(steps.user)}
    </Chip>
  {/if}
  <span class="spacer"></span>
  {#if isForeign}
    <Button
      variant="quiet"
      icon={Import}
      aria-label="Convert from ModelEngine or BetterModel"
      data-tooltip="Convert from ModelEngine or BetterModel"
      onclick={() => commands.run('fix.convert')}
    >
      <span class="roomy">Convert…</span>
    </Button>
  {/if}
  <Select
    label="Group problems"
    bind:value={problems.grouping.value}
    options={[
      { value: 'kind', label: 'By kind' },
      { value: 'model', label: 'By model' },
    ] as const}
  />
</div>

<style>
  .steps {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
    padding: 3px var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  .hint {
    padding: 0 var(--space-1);
  }
  @container (width < 560px) {
    .roomy {
      display: none;
    }
    /* Their words say what they do. */
    .steps > :global(button:not([aria-label]) svg) {
      display: none;
    }
  }
</style>
