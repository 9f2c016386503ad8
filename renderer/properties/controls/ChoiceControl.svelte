<script lang="ts">
  import { optionsOf } from '#core/data/forms/controls';
  import type { Field } from '#core/data/forms/field';
  import { matchName } from '#core/data/types/refine';
  import { CATALOGUE } from '#core/problems/catalogue';
  import Select from '../../ui/Select.svelte';
  import { spokenName, writer } from '../form';
  import { writtenText } from './typed';

  const { field, ofProblems }: { field: Field; ofProblems: boolean } = $props();
  const write = writer();
  const options = $derived(
    ofProblems
      ? Object.entries(CATALOGUE).map(([value, { title }]) => ({ value, label: `${title} (${value})` }))
      : optionsOf(field),
  );
  const names = $derived(options.map(({ value }) => String(value)));
  const written = $derived(writtenText(field));
  const chosen = $derived(
    matchName(field.node?.kind === 'scalar' && !names.includes(written) ? String(field.node.value) : written, names),
  );
  // What the file says is shown even when it is not on offer.
  const offered = $derived([
    ...(chosen === undefined ? [{ value: -1, label: written || 'Choose…' }] : []),
    ...options.map(({ label }, value) => ({ value, label })),
  ]);
</script>

<Select
  label={spokenName(field)}
  value={chosen === undefined ? -1 : names.indexOf(chosen)}
  options={offered}
  disabled={field.hints.isReadOnly}
  onchange={(index) => index >= 0 && write(field, options[index]!.value)}
/>
