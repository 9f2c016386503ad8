<script lang="ts">
  import { valueOf, type Field } from '#core/data/forms/field';
  import { modelBeside } from '#core/data/forms/siblings';
  import { types } from '../../documents/types.svelte';
  import Select from '../../ui/Select.svelte';
  import { spokenName, writer } from '../form';
  import TextControl from './TextControl.svelte';

  const { field }: { field: Field } = $props();
  const write = writer();
  const animations = $derived(types.animationsOf(modelBeside(field) ?? ''));
  const value = $derived(String(valueOf(field)));
  // What the file says is shown even when the model lacks it.
  const options = $derived(
    [...new Set(['', ...(animations ?? []), value])].map((name) => ({ value: name, label: name || 'None' })),
  );
</script>

{#if animations}
  <Select
    label={spokenName(field)}
    {value}
    {options}
    disabled={field.hints.isReadOnly}
    onchange={(name) => write(field, name)}
  />
{:else}
  <TextControl {field} />
{/if}
