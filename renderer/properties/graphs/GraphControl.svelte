<!-- @component A curve or a gradient as a graph, with the exact values of the chosen node or stop below it. -->
<script lang="ts">
  import List from '@lucide/svelte/icons/list';
  import Minus from '@lucide/svelte/icons/minus';
  import MoveHorizontal from '@lucide/svelte/icons/move-horizontal';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import { takesAdditions } from '#core/data/forms/additions';
  import { controlOf } from '#core/data/forms/controls';
  import type { Field } from '#core/data/forms/field';
  import { refined } from '#core/data/forms/variants';
  import { pathText } from '#core/data/sjson/tree';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Control from '../controls/Control.svelte';
  import EntryKey from '../EntryKey.svelte';
  import { afterEdit, isPathWithin } from '../focus';
  import { getForm, isAtOrBelow } from '../form';
  import Row from '../Row.svelte';
  import { curveGraph } from './curve-graph';
  import { isKeyed } from './entries';
  import { givingPositions, gradientGraph } from './gradient-graph';
  import type { GraphPoint } from './graph';
  import { placeBeside } from './plot';
  import Plot from './Plot.svelte';

  interface Props {
    field: Field;
    kind: 'curve' | 'gradient';
    /** Every value as a row, which is where faults are explained. */
    rows: Snippet;
  }

  const { field, kind, rows }: Props = $props();
  const form = getForm();
  let plot = $state<Plot>();
  let wanted = $state<number>();
  let isListed = $state(false);

  const drawn = $derived((kind === 'curve' ? curveGraph : gradientGraph)(field));
  const graph = $derived('handles' in drawn ? drawn : undefined);
  const handles = $derived(graph?.handles ?? []);
  const chosen = $derived(Math.min(wanted ?? handles.findIndex(({ stem }) => !stem), handles.length - 1));
  const handle = $derived(handles[chosen]);
  const disabled = $derived(field.hints.isReadOnly);
  const canPlace = $derived(kind === 'gradient' && !isKeyed(field) && field.switches?.at(-1)?.cases.has(':dict'));

  const isResizable = $derived(takesAdditions(field));
  const needsRows = $derived(!graph || form.faults.some(({ path }) => isAtOrBelow(path, field.path)));

  $effect.pre(() => {
    if (form.sought !== undefined && isPathWithin(form.sought, pathText(field.path))) isListed = true;
  });

  function add(at?: GraphPoint): void {
    const added = isResizable && graph!.adding?.(at?.x ?? placeBeside(graph!, handle!), at?.y);
    if (!added) return;
    form.apply(added.edits);
    afterEdit(() => plot?.focus(handles.findIndex(({ entry, stem }) => !stem && entry.path.at(-1) === added.step)));
  }

  function remove(): void {
    if (!isResizable || !handle?.removal) return;
    form.apply(handle.removal);
    afterEdit(() => plot?.focus(chosen));
  }
</script>

<div class="graph" role="group" aria-label="{field.parent?.label ?? field.label} {kind}">
  {#if graph && handle}
    {const exact = $derived({
      ...refined(handle.field).field,
      label: `${handle.name} ${kind === 'gradient' ? 'colour' : 'value'}`,
    })}
    <Plot
      bind:this={plot}
      {graph}
      {chosen}
      {disabled}
      onchoose={(index) => (wanted = index)}
      onadd={add}
      onremove={remove}
    />
    <div class="tools">
      <span class="truncate">{handle.name}</span>
      <span class="hint spacer truncate">{kind === 'gradient' ? 'Height is opacity' : ''}</span>
      {#if canPlace}
        <IconButton
          icon={MoveHorizontal}
          label="Let the stops move sideways"
          {disabled}
          onclick={() => form.apply(givingPositions(field))}
        />
      {/if}
      {#if isResizable}<IconButton
          icon={Plus}
          label="Add a {graph.noun}"
          disabled={disabled || !graph.adding}
          onclick={() => add()}
        />
        <IconButton
          icon={Minus}
          label="Remove this {graph.noun}"
          disabled={disabled || !handle.removal}
          onclick={remove}
        />{/if}
      <IconButton
        icon={List}
        label="List every {graph.noun}"
        pressed={isListed || needsRows}
        disabled={needsRows}
        onclick={() => (isListed = !isListed)}
      />
    </div>
    {#if !isListed && !needsRows}{#key chosen}
        {#if controlOf(exact).control !== 'group'}
          <Row field={exact} label={kind === 'gradient' ? 'Colour' : isKeyed(field) && handle.stem ? 'Slope' : 'Value'}>
            <Control field={exact} />
          </Row>
        {/if}
        {#if handle.xRange}<Row field={handle.entry} label="At"><EntryKey field={handle.entry} /></Row>{/if}
      {/key}{/if}
  {:else if 'reason' in drawn}
    {const { reason, remedy } = $derived(drawn)}
    <p class="hint">{reason}</p>
    {#if remedy}<Button {disabled} onclick={() => form.apply(remedy.edits)}>{remedy.label}</Button>{/if}
  {/if}
</div>
{#if isListed || needsRows}{@render rows()}{/if}

<style>
  .graph {
    padding-bottom: var(--space-2);
  }
  .graph > :global(.frame),
  .tools {
    margin-right: var(--space-2);
  }
  .tools {
    display: flex;
    align-items: center;
    margin-top: 2px;
  }
  .tools > .hint {
    margin-left: var(--space-2);
    font-size: var(--text-xs);
  }
  p {
    margin-bottom: var(--space-1);
  }
</style>
