<!-- @component A label, a control and what is wrong with its value. With `label`, it is only a line of a group. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { controlOf } from '#core/data/forms/controls';
  import type { Field } from '#core/data/forms/field';
  import { pathText } from '#core/data/sjson/tree';
  import Badge from '../ui/Badge.svelte';
  import EntryKey from './EntryKey.svelte';
  import { getForm, isAtOrBelow, setRemarker, type Remark } from './form';
  import Remarks from './Remarks.svelte';

  const { field, label, actions, children }: { field: Field; label?: string; actions?: Snippet; children: Snippet } =
    $props();
  const form = getForm();
  let typing = $state.raw<Remark>();
  setRemarker((remark) => (typing = remark));

  const isOwn = $derived(label === undefined);
  const faults = $derived(isOwn ? form.faults.filter(({ path }) => isAtOrBelow(path, field.path)) : []);
  const mark = $derived(isOwn ? form.markOf?.(field) : undefined);
  const hasLabel = $derived(!isOwn || (field.hints.showLabel && typeof field.path.at(-1) !== 'number'));
</script>

<div class="field" data-value={isOwn ? pathText(field.path) : undefined} data-actions>
  {#if isOwn && field.parent?.type.kind === 'dict'}
    <div class="label written"><EntryKey {field} /></div>
  {:else if hasLabel}
    <div class={['label', { written: field.node }]} data-tooltip={isOwn ? field.hints.description : undefined}>
      {label ?? field.label}
      {#if mark}<Badge tone="bedrock" data-tooltip={mark.description}>{mark.label}</Badge>{/if}
    </div>
  {/if}
  <div class={['control', { whole: !hasLabel }]}>
    {#if !isOwn || field.hints.showValue}{@render children()}{/if}
  </div>
  <div class="actions">{@render actions?.()}</div>
  <div class="remarks"><Remarks {faults} {typing} note={isOwn ? controlOf(field).note : undefined} /></div>
</div>

<style>
  /* The controls' column is a share of the whole form, so that it lines up however deep a row is. */
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr) calc(62cqw - var(--control)) var(--control);
    align-items: start;
    padding: 2px 0;
  }
  :global(.group.top) + .field {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
  .label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: var(--space-1);
    min-height: var(--control);
    padding-right: var(--space-2);
    color: var(--text-faint);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .written {
    color: var(--text);
  }
  .control {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    min-height: var(--control);
  }
  .control > :global(:has(> select)) {
    flex: 1;
  }
  .whole {
    grid-column: span 2;
  }
  .remarks {
    grid-column: 1 / -1;
  }
</style>
