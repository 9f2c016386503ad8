<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { shortName } from '../project/file-kinds';
  import { layout } from '../project/layout.svelte';
  import { project } from '../project/project.svelte';
  import { selection } from '../project/selection.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { openMenu } from '../ui/menu.svelte';
  import Notice from '../ui/Notice.svelte';
  import VirtualList from '../ui/VirtualList.svelte';
  import GroupDetail from './GroupDetail.svelte';
  import NextSteps from './NextSteps.svelte';
  import NoProblems from './NoProblems.svelte';
  import { groupMenu, problemMenu } from './problem-menu';
  import ProblemDetail from './ProblemDetail.svelte';
  import ProblemLine from './ProblemLine.svelte';
  import { problems } from './problems.svelte';
  import type { ListedGroup, ProblemRow } from './rows';

  let list = $state<VirtualList<ProblemRow>>();
  const isClean = $derived(
    project.model(selection.file ?? '')?.status === 'ready' && !problems.byPath.has(selection.file!),
  );
  const activeFile = $derived(problems.grouping.value === 'model' ? problems.active?.problem.file : undefined);

  // A file chosen elsewhere brings all its problems into view, not just the first.
  $effect(() => {
    if (activeFile !== undefined) untrack(() => selection.visit ?? list?.scrollActiveToTop(1));
  });

  function moveTo(row: ProblemRow): void {
    if ('group' in row) problems.chooseGroup(row.group);
    else problems.choose(row.listed);
  }

  function setOpen(group: ListedGroup, isOpen: boolean): void {
    problems.setOpen(group, isOpen);
    if (isOpen) void tick().then(() => list?.revealAfterActive(group.members.length));
  }

  function press(row: ProblemRow): void {
    if ('group' in row) setOpen(row.group, !row.isOpen);
    moveTo(row);
  }

  function onkey(event: KeyboardEvent, row: ProblemRow): void {
    if (event.key === 'Enter') press(row);
    // On a problem, left and right are left to step through its animation.
    else if ('group' in row && (event.key === 'ArrowRight' || event.key === 'ArrowLeft')) {
      event.preventDefault();
      setOpen(row.group, event.key === 'ArrowRight');
    }
  }
</script>

{#if problems.shown.length === 0}
  <NoProblems />
{:else}
  <div class="panel">
    <div class="column">
      {#if problems.caveat}
        <div class="caveat"><Notice severity="info">{problems.caveat}</Notice></div>
      {:else}
        <NextSteps />
      {/if}
      <VirtualList
        bind:this={list}
        role="listbox"
        label="Problems"
        items={problems.rows}
        keyOf={({ key }) => key}
        active={problems.activeKey}
        onmove={moveTo}
        {onkey}
        onmenu={(event, row) =>
          openMenu(event, 'group' in row ? groupMenu(row.group) : problemMenu(row.listed.problem))}
      >
        {#snippet row(item, attributes)}<ProblemLine row={item} {...attributes} onclick={() => press(item)} />{/snippet}
      </VirtualList>
    </div>
    {#key problems.active?.key}
      <div class="detail" style:--inspector="{layout.inspectorSize.value}px">
        {#if problems.activeGroup}
          <GroupDetail group={problems.activeGroup} />
        {:else if problems.active}
          <ProblemDetail listed={problems.active} />
        {:else}
          <EmptyState title={isClean ? `${shortName(selection.file!)} has no problems` : 'Choose a problem'}>
            Click {isClean ? 'another file’s' : 'one'} to see its fix and go to its place.
          </EmptyState>
        {/if}
      </div>
    {/key}
  </div>
{/if}

<style>
  .panel {
    display: flex;
    height: 100%;
  }
  .column {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    container-type: inline-size;
  }
  .caveat {
    padding: var(--space-1) var(--space-2);
  }
  .detail {
    /* In line with the inspector above it. */
    flex: 0 0 clamp(324px, var(--inspector), 45%);
    overflow-y: auto;
    border-left: 1px solid var(--line);
  }
  /* A problem's details, or a group's. */
  .detail :global {
    article {
      display: grid;
      gap: var(--space-1);
      padding: var(--space-1) var(--space-3) var(--space-3);
      color: var(--text-soft);
      font-size: var(--text-sm);
    }
    article .heading {
      display: flex;
      align-items: center;
      min-height: var(--control);
      margin-right: calc(-1 * var(--space-2));
    }
    article h2 {
      color: var(--text);
      font-size: var(--text-md);
    }
  }
</style>
