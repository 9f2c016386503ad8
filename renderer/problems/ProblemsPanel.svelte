<script lang="ts">
  import { untrack } from 'svelte';
  import { titleOf } from '#core/problems/catalogue';
  import { counts } from '#core/problems/problem';
  import { shortName } from '../project/file-kinds';
  import { layout } from '../project/layout.svelte';
  import { project } from '../project/project.svelte';
  import { selection } from '../project/selection.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { openMenu } from '../ui/menu.svelte';
  import Notice from '../ui/Notice.svelte';
  import SeverityIcon from '../ui/SeverityIcon.svelte';
  import VirtualList from '../ui/VirtualList.svelte';
  import type { ListedProblem } from './listing';
  import NoProblems from './NoProblems.svelte';
  import { problemMenu } from './problem-menu';
  import ProblemDetail from './ProblemDetail.svelte';
  import ProblemMarks from './ProblemMarks.svelte';
  import { problems } from './problems.svelte';

  let list = $state<VirtualList<ListedProblem>>();
  const isClean = $derived(
    project.model(selection.file ?? '')?.status === 'ready' && !problems.byPath.has(selection.file!),
  );
  const activeFile = $derived(problems.active?.problem.file);

  // A file chosen elsewhere brings all its problems into view, not just the first.
  $effect(() => {
    if (activeFile !== undefined) untrack(() => selection.visit ?? list?.scrollActiveToTop());
  });
</script>

{#if problems.shown.length === 0}
  <NoProblems />
{:else}
  <div class="column">
    {#if problems.caveat}<div class="caveat"><Notice severity="info">{problems.caveat}</Notice></div>{/if}
    <div class="panel">
      <VirtualList
        bind:this={list}
        role="listbox"
        label="Problems"
        items={problems.shown}
        keyOf={(listed) => listed.key}
        active={problems.active?.key}
        onmove={(listed) => problems.choose(listed)}
        onkey={(event, listed) => event.key === 'Enter' && problems.choose(listed)}
        onmenu={(event, { problem }) => openMenu(event, problemMenu(problem))}
      >
        {#snippet row(listed, attributes)}
          {const problem = $derived(listed.problem)}
          <div
            {...attributes}
            class={['row', { solved: !counts(problem), own: problem.file === selection.file }]}
            role="option"
            aria-selected={listed.key === problems.active?.key}
            data-code={problem.code}
            onclick={() => problems.choose(listed)}
          >
            <SeverityIcon severity={counts(problem) ? problem.severity : 'success'} />
            <span class="file truncate" title={problem.file}>{shortName(problem.file)}</span>
            <span class="text truncate spacer">
              {titleOf(problem)}
              <span class="hint">{problem.message}</span>
            </span>
            <span class="marks"><ProblemMarks editions={problem.editions} baking={problem.baking} /></span>
          </div>
        {/snippet}
      </VirtualList>
      {#key problems.active?.key}
        <div class="detail" style:--inspector="{layout.inspectorSize.value}px">
          {#if problems.active}
            <ProblemDetail listed={problems.active} />
          {:else}
            <EmptyState title={isClean ? `${shortName(selection.file!)} has no problems` : 'Choose a problem'}>
              Click one to see its fix and go to its place.
            </EmptyState>
          {/if}
        </div>
      {/key}
    </div>
  </div>
{/if}

<style>
  .column {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .caveat {
    padding: var(--space-1) var(--space-2);
  }
  .panel {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .panel > :global([role='listbox']) {
    padding-top: var(--space-1);
    container-type: inline-size;
  }
  .row {
    font-size: var(--text-sm);
    cursor: pointer;
  }
  .file {
    flex: 0 0 clamp(80px, 16%, 160px);
    color: var(--text-soft);
  }
  .own .file {
    color: var(--accent-text);
  }
  .text .hint {
    margin-left: var(--space-1);
  }
  .marks {
    display: contents;
  }
  /* The title matters more, and the details say the same. */
  @container (width < 520px) {
    .marks {
      display: none;
    }
  }
  .solved .text {
    color: var(--text-faint);
  }
  .detail {
    /* In line with the inspector above it. */
    flex: 0 0 clamp(324px, var(--inspector), 45%);
    overflow-y: auto;
    border-left: 1px solid var(--line);
  }
</style>
