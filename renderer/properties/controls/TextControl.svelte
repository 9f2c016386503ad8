<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { Field } from '#core/data/forms/field';
  import type { ScalarType } from '#core/data/types/read-scalar';
  import IconButton from '../../ui/IconButton.svelte';
  import { newId, spokenName, writer } from '../form';
  import { misfitOf, writtenText } from './typed';
  import TypedText from './TypedText.svelte';

  const { field }: { field: Field } = $props();
  const write = writer();
  const { isMultiline, lineRows = 4, placeholder, isReadOnly } = $derived(field.hints);
  const value = $derived(writtenText(field));
</script>

<TypedText
  {value}
  label={spokenName(field)}
  rows={isMultiline || value.includes('\n') ? lineRows : undefined}
  {placeholder}
  disabled={isReadOnly}
  check={(text) => misfitOf(field.type as ScalarType, text)}
  ondraft={(text) => write(field, text, 'draft')}
  oncommit={(text) => write(field, text)}
/>
{#if field.type.kind === 'guid' && !isReadOnly}
  <IconButton icon={RefreshCw} label="New id" onclick={() => write(field, newId())} />
{/if}
