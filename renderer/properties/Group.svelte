<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack, type Snippet } from 'svelte';
  import { membersOf, type Field } from '#core/data/forms/field';
  import { rowTitle } from '#core/data/forms/siblings';
  import type { Fork } from '#core/data/forms/variants';
  import { pathText } from '#core/data/sjson/tree';
  import Badge from '../ui/Badge.svelte';
  import SeverityIcon from '../ui/SeverityIcon.svelte';
  import Contents from './Contents.svelte';
  import EntryKey from './EntryKey.svelte';
  import { isPathWithin } from './focus';
  import { getForm, isAtOrBelow, setRemarker, type Remark } from './form';
  import Remarks from './Remarks.svelte';

  const { field, forks, depth, actions }: { field: Field; forks: Fork[]; depth: number; actions: Snippet } = $props();
  const form = getForm();
  let typing = $state.raw<Remark>();
  setRemarker((remark) => (typing = remark));

  const path = $derived(pathText(field.path));
  const fault = $derived(form.faults.find((one) => isAtOrBelow(one.path, field.path)));
  const mark = $derived(form.markOf?.(field));
  const isEntry = $derived(field.parent?.type.kind === 'dict');
  const isItem = $derived(typeof field.path.at(-1) === 'number');
  const count = $derived(['array', 'set', 'dict'].includes(field.type.kind) ? membersOf(field).length : undefined);
  const ownTitle = $derived(rowTitle(field));
  const title = $derived(ownTitle || (isItem && forks[0]?.chosen?.label) || field.label);

  // What only holds defaults starts closed once it is deep, so that a type that contains itself has an end.
  let open = $state(
    untrack(() => fault !== undefined || (!field.hints.isCollapsed && (depth < 2 || field.node !== undefined))),
  );
  $effect.pre(() => {
    if (form.sought !== undefined && isPathWithin(form.sought, path)) open = true;
  });
</script>

<div class={['group', { top: depth === 0 }]} role="group" aria-label={field.label} data-value={path}>
  <div class="heading" data-actions>
    <button
      type="button"
      class={{ bare: isEntry }}
      aria-expanded={open}
      aria-label={isEntry ? field.label : undefined}
      data-tooltip={field.hints.description}
      onclick={() => (open = !open)}
    >
      <ChevronRight size={12} />
      {#if !isEntry}<span class="truncate">{title}</span>{/if}
      {#if count}<span class="hint numeric">{count}</span>{/if}
      {#if fault && !open}<SeverityIcon severity={fault.severity ?? 'error'} />{/if}
    </button>
    {#if isEntry}<EntryKey {field} />{/if}
    {#if isEntry && ownTitle}<span class="hint truncate">{ownTitle}</span>{/if}
    {#if mark}<Badge tone="bedrock" data-tooltip={mark.description}>{mark.label}</Badge>{/if}
    {@render actions()}
  </div>
  <Remarks faults={[]} {typing} />
  {#if open}<div class="members"><Contents {field} {forks} depth={depth + 1} /></div>{/if}
</div>

<style>
  .top {
    margin: var(--space-2) 0;
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
  }
  .top:first-child {
    margin-top: 0;
    border: 0;
  }
  .heading {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 30px;
  }
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    height: var(--control);
    margin-left: calc(-1 * var(--space-1));
    padding: 0 2px;
    border-radius: var(--radius);
    font-weight: 500;
  }
  .top > .heading > button {
    font-weight: 600;
  }
  button.bare {
    flex: none;
  }
  button > :global(svg) {
    color: var(--text-faint);
  }
  button[aria-expanded='true'] > :global(svg) {
    rotate: 90deg;
  }
  .hint {
    margin-left: var(--space-1);
    font-weight: 400;
  }
  .members {
    padding-left: 14px;
  }
  .group:not(.top) > .members {
    margin-left: 3px;
    padding-left: 10px;
    border-left: 1px solid var(--line);
  }
</style>
