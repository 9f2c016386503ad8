<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import PackageX from '@lucide/svelte/icons/package-x';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { array, string } from 'valibot';
  import { folderOf } from '#core/files/paths';
  import { isIncluded } from '#core/settings/include';
  import { newFileMenu } from '../create/new-file-actions';
  import { convertAction } from '../problems/fixes.svelte';
  import ProblemCounts from '../problems/ProblemCounts.svelte';
  import { problems } from '../problems/problems.svelte';
  import { fileMenu } from '../project/file-actions';
  import { KIND_ICONS, shortName } from '../project/file-kinds';
  import { project } from '../project/project.svelte';
  import { selection } from '../project/selection.svelte';
  import { treeRows, visibleRows, type TreeRow } from '../project/tree-rows';
  import { type MenuEntry, openMenu } from '../ui/menu.svelte';
  import { Preference } from '../ui/preference.svelte';
  import VirtualList from '../ui/VirtualList.svelte';

  /** While `searching`, every folder is open. */
  const { files, searching }: { files: readonly string[]; searching: boolean } = $props();

  const remembered = new Preference(`files.closed ${project.root}`, array(string()), []);
  const closed = new SvelteSet(remembered.value);
  const isClosed = (folder: string): boolean => !searching && closed.has(folder);
  const allRows = $derived(treeRows(files));
  const rows = $derived(visibleRows(allRows, isClosed));
  let active = $derived(selection.file);
  let list: VirtualList<TreeRow>;

  export function openFirst(): void {
    const first = rows.find((row) => !row.isFolder);
    if (first) moveTo(first);
    list.focus();
  }

  $effect(() => {
    const file = selection.file ?? '';
    untrack(() => {
      for (let folder = folderOf(file); folder; folder = folderOf(folder)) closed.delete(folder);
    });
  });

  $effect(() => void (remembered.value = [...closed]));

  function moveTo(row: TreeRow): void {
    if (!row.isFolder) selection.open(row.path);
    active = row.path;
  }

  function choose(row: TreeRow): void {
    moveTo(row);
    if (row.isFolder && !closed.delete(row.path)) closed.add(row.path);
  }

  const menuOf = ({ isFolder, path }: TreeRow): MenuEntry[] => [
    ...(isFolder ? [convertAction(path)] : fileMenu(path)),
    'separator',
    ...newFileMenu(isFolder ? path : folderOf(path)),
  ];

  function onkey(event: KeyboardEvent, row: TreeRow): void {
    if (event.key === 'Enter') choose(row);
    else if (event.key === 'ArrowRight' && row.isFolder) closed.delete(row.path);
    else if (event.key === 'ArrowLeft' && row.isFolder) {
      if (!isClosed(row.path)) closed.add(row.path);
      else if (row.level > 1) active = folderOf(row.path);
    }
    // On a file, left and right are left to step through its animation.
    else return;
    event.preventDefault();
  }
</script>

<VirtualList
  bind:this={list}
  role="tree"
  label="Project files"
  items={rows}
  keyOf={(row) => row.path}
  {active}
  onmove={moveTo}
  {onkey}
  onmenu={(event, row) => openMenu(event, menuOf(row))}
>
  {#snippet row(item, attributes)}
    {const status = $derived(project.model(item.path)?.status)}
    {const isLeftOut = $derived(status && project.facts && !isIncluded(item.path, project.facts.settings))}
    {const Glyph = $derived(item.isFolder ? ChevronRight : KIND_ICONS[project.kindOf(item.path)])}
    <div
      {...attributes}
      class={['row', status, { 'left-out': isLeftOut }]}
      role="treeitem"
      aria-level={item.level}
      aria-selected={item.path === selection.file}
      aria-expanded={item.isFolder ? !isClosed(item.path) : undefined}
      data-path={item.path}
      title={isLeftOut ? `${item.path}\nNot among the project’s models to include` : item.path}
      style:--level={item.level}
      onclick={() => choose(item)}
    >
      <Glyph size={14} />
      <span class="truncate spacer">{shortName(item.path)}</span>
      {#if isLeftOut}<PackageX size={12} role="img" aria-label="Not included" />{/if}
      {#if !item.isFolder || isClosed(item.path)}<ProblemCounts tally={problems.byPath.get(item.path)} />{/if}
    </div>
  {/snippet}
</VirtualList>

<style>
  .row {
    gap: 6px;
    /* Deep folders leave room for the name. */
    padding-left: min(var(--level) * var(--space-3) - var(--space-1), 33%);
    color: var(--text-soft);
    cursor: pointer;
  }
  .left-out {
    color: var(--text-faint);
  }
  :is(.ready, .broken):not(.left-out),
  .row[aria-selected='true'] {
    color: var(--text);
  }
  .row > :global(svg) {
    color: var(--text-faint);
  }
  .pending > :global(svg) {
    opacity: 0.4;
  }
  .row[aria-selected='true'] > :global(svg) {
    color: var(--accent-text);
  }
  .row.broken > :global(svg) {
    color: var(--error);
  }
  [aria-expanded='true'] > :global(svg) {
    rotate: 90deg;
  }
</style>
