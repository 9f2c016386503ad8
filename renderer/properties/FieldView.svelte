<!-- @component One value: a row with its control, or a group of members. -->
<script lang="ts">
  import { controlOf } from '#core/data/forms/controls';
  import type { Field } from '#core/data/forms/field';
  import { refined } from '#core/data/forms/variants';
  import Contents from './Contents.svelte';
  import Control from './controls/Control.svelte';
  import FieldActions from './FieldActions.svelte';
  import { refuseEditsOnceGone } from './form';
  import Group from './Group.svelte';
  import Row from './Row.svelte';

  const { field: declared, depth, isLast = false }: { field: Field; depth: number; isLast?: boolean } = $props();
  const { field, forks } = $derived(refined(declared));
  const isGroup = $derived(controlOf(field).control === 'group');
  refuseEditsOnceGone();
</script>

{#snippet actions()}
  <FieldActions field={declared} forks={isGroup ? [] : forks} {isLast} />
{/snippet}

{#if !isGroup}
  <Row {field} {actions}><Control {field} /></Row>
{:else if field.hints.showLabel}
  <Group {field} {forks} {depth} {actions} />
{:else}
  <Contents {field} {forks} {depth} />
{/if}
