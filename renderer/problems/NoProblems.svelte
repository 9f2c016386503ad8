<!-- @component Says why the list of problems is empty. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { CATALOGUE } from '#core/problems/catalogue';
  import { codesForConsoleText } from '#core/problems/console';
  import { counts } from '#core/problems/problem';
  import { plural } from '#core/problems/wording';
  import { project } from '../project/project.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { problems } from './problems.svelte';

  const [pastedCode] = $derived(codesForConsoleText(problems.query));
  const isMuted = $derived(project.facts?.settings.mute.some(({ code }) => code === pastedCode));
  const isSolved = $derived(project.problems.some((found) => found.code === pastedCode && !counts(found)));
</script>

{#snippet clearSearch()}<Button onclick={() => (problems.query = '')}>Clear the search</Button>{/snippet}

{#if problems.found.length > 0}
  <EmptyState title="The filters hide {plural(problems.found.length, 'problem')}">
    {#snippet actions()}<Button onclick={() => problems.clearFilters()}>Clear the filters</Button>{/snippet}
  </EmptyState>
{:else if pastedCode}
  <EmptyState title="That line means: {CATALOGUE[pastedCode].title}" actions={clearSearch}>
    {CATALOGUE[pastedCode].explanation}
    {#if isMuted}
      Problems of that kind are muted here.
    {:else if isSolved}
      Baking solves it here, once the server has the baked models.
    {:else}
      No file here has that problem.
    {/if}
  </EmptyState>
{:else if project.problems.some(counts)}
  <EmptyState title="No problem matches" actions={clearSearch} />
{:else if project.pending > 0}
  <EmptyState title="Checking the models…" />
{:else if project.modelFiles.length === 0}
  <EmptyState title="No models to check" />
{:else}
  <EmptyState icon={CircleCheck} tone="success" title="No problems">
    {#if project.problems.length > 0}Baking solved {project.problems.length}.{/if}
    Each file is checked again when it is saved.
  </EmptyState>
{/if}
