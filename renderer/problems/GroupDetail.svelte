<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { CATALOGUE } from '#core/problems/catalogue';
  import { type NextStep, nextSteps, type ProblemGroup, STEP_WORDS } from '#core/problems/triage';
  import { plural } from '#core/problems/wording';
  import IconButton from '../ui/IconButton.svelte';
  import { openMenu } from '../ui/menu.svelte';
  import { groupMenu } from './problem-menu';
  import { problems } from './problems.svelte';
  import Remedies from './Remedies.svelte';

  const { group }: { group: ProblemGroup } = $props();
  const isKind = $derived(problems.grouping.value === 'kind');
  const steps = $derived(nextSteps(group.problems));
  const outlook = $derived(
    (Object.keys(STEP_WORDS) as NextStep[]).flatMap((step) => (steps[step] ? `${STEP_WORDS[step](steps[step])}.` : [])),
  );
</script>

<article class="selectable" aria-label="Group details">
  <div class="heading">
    <h2 class="spacer">{group.title}</h2>
    {#if isKind}
      <IconButton icon={Ellipsis} label="Mute or explain" onclick={(event) => openMenu(event, groupMenu(group))} />
    {/if}
  </div>
  <p>{plural(group.problems.length, 'problem')}. {outlook.join(' ')}</p>
  <Remedies subject={group.title} among={group.problems} />
  {#if isKind}<p>{CATALOGUE[group.problems[0]!.code].explanation}</p>{/if}
</article>
