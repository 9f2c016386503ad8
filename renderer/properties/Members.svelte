<!-- @component What a struct, a list or a dict holds, and the way to add to it. -->
<script lang="ts">
  import { takesAdditions } from '#core/data/forms/additions';
  import { controlOf } from '#core/data/forms/controls';
  import { membersOf, unknownKeysOf, type Field } from '#core/data/forms/field';
  import { choosing, type Fork } from '#core/data/forms/variants';
  import { listed } from '#core/problems/wording';
  import Button from '../ui/Button.svelte';
  import Select from '../ui/Select.svelte';
  import AddButton from './AddButton.svelte';
  import FieldView from './FieldView.svelte';
  import { getForm, isAtOrBelow, newId } from './form';
  import { MemberKeys } from './member-keys';
  import Remarks from './Remarks.svelte';
  import Row from './Row.svelte';

  interface Props {
    field: Field;
    forks: Fork[];
    depth: number;
    only?: readonly string[];
  }

  const PAGE = 100;

  const { field, forks, depth, only }: Props = $props();
  const form = getForm();
  let most = $state(PAGE);

  const isSparse = $derived(field.type.kind === 'struct' && field.hints.isSparse);
  const members = $derived(
    membersOf(field).filter(
      ({ hints, node, path }) =>
        !hints.isHidden && (node || !isSparse) && (!only || only.includes(String(path.at(-1)))),
    ),
  );
  /** Those that no member shows. */
  const faults = $derived.by(() => {
    const steps = new Set(members.map(({ path }) => path.at(-1)));
    return form.faults.filter(({ path }) => isAtOrBelow(path, field.path) && !steps.has(path[field.path.length]));
  });
  const unknownKeys = $derived(unknownKeysOf(field));
  const memberKeys = new MemberKeys();
  const rows = $derived(memberKeys.keysFor(field, members).map((key, index) => ({ key, member: members[index]! })));

  function choose(fork: Fork, chosen: string | undefined): void {
    const variant = fork.variants.find(({ value }) => value === chosen);
    if (variant) form.apply(choosing(fork, variant, newId));
  }
</script>

{#each forks as fork, index (index)}
  <Row {field} label={fork.label}>
    <Select
      label={fork.label}
      value={fork.chosen?.value}
      options={fork.chosen ? fork.variants : [{ value: undefined, label: 'Choose…' }, ...fork.variants]}
      disabled={fork.isReadOnly}
      onchange={(chosen) => choose(fork, chosen)}
    />
  </Row>
{/each}
<Remarks {faults} note={controlOf(field).note} removable={unknownKeys.map((key) => [...field.path, key])} />

{#each rows.slice(0, most) as { key, member }, index (key)}
  <FieldView field={member} {depth} isLast={index === members.length - 1} />
{/each}
{#if members.length > most}
  <Button variant="quiet" onclick={() => (most += PAGE)}>Show more ({members.length - most} left)</Button>
{/if}

{#if takesAdditions(field) && !field.hints.isReadOnly}
  <AddButton {field} onadd={() => (most = Math.max(most, members.length + 1))} />
{/if}
{#if form.foreign && unknownKeys.length > 0}
  <p class="hint selectable">Kept as written: {listed(unknownKeys, 6)}</p>
{/if}

<style>
  p {
    padding: var(--space-1) 0;
  }
</style>
