<!-- @component Problems that are not in the list, such as an upgrade's. Each is told in full or, if it is over, in a line. -->
<script lang="ts">
  import { titleOf } from '#core/problems/catalogue';
  import type { Problem } from '#core/problems/problem';
  import Button from '../ui/Button.svelte';
  import Section from '../ui/Section.svelte';
  import SeverityIcon from '../ui/SeverityIcon.svelte';
  import ProblemMarks from './ProblemMarks.svelte';

  interface Props {
    title: string;
    count?: number;
    problems: readonly Problem[];
    isOver?: boolean;
    onvisit: (problem: Problem) => void;
  }

  const AT_A_TIME = 50;

  const { title, problems, count = problems.length, isOver = false, onvisit }: Props = $props();
  let limit = $state(AT_A_TIME);
</script>

<Section {title} {count}>
  <ul aria-label={title}>
    {#each problems.slice(0, limit) as problem (problem)}
      <li>
        <div class="line">
          <SeverityIcon severity={isOver ? 'success' : problem.severity} />
          <button type="button" class="truncate" onclick={() => onvisit(problem)}>{problem.file}</button>
          <span class="truncate spacer">{titleOf(problem)}</span>
          {#if !isOver}<ProblemMarks editions={problem.editions} bakeable={problem.baking === 'available'} />{/if}
        </div>
        {#if !isOver}
          <p class="hint selectable">{problem.message}</p>
          <p class="hint selectable"><strong>Fix:</strong> {problem.fix}</p>
        {/if}
      </li>
    {/each}
  </ul>
  {#if problems.length > limit}
    <Button variant="quiet" onclick={() => (limit += AT_A_TIME)}>Show more ({problems.length - limit} left)</Button>
  {/if}
</Section>

<style>
  li {
    padding: var(--space-1) 0;
    font-size: var(--text-sm);
  }
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  button {
    flex: none;
    max-width: 45%;
    color: var(--accent-text);
  }
  button:hover {
    text-decoration: underline;
  }
  p {
    margin: 2px 0 0 22px;
    overflow-wrap: anywhere;
  }
</style>
