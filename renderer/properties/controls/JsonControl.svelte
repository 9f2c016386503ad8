<!-- @component Any value, typed as JSON or SJSON. -->
<script lang="ts">
  import { valueOf, type Field } from '#core/data/forms/field';
  import { parseSjson } from '#core/data/sjson/parse';
  import { jsonOf } from '#core/data/sjson/tree';
  import { spokenName, writer, type Remark } from '../form';
  import TypedText from './TypedText.svelte';

  const MOST_ROWS = 10;

  const { field }: { field: Field } = $props();
  const write = writer();
  const value = $derived(JSON.stringify(valueOf(field), null, 2));

  function check(text: string): Remark | undefined {
    const [fault] = parseSjson(text).faults;
    return fault && { severity: 'error', message: `${fault.message} Text goes between double quotes.` };
  }
</script>

<TypedText
  {value}
  label={spokenName(field)}
  rows={value.includes('\n') ? Math.min(MOST_ROWS, value.split('\n').length) : undefined}
  disabled={field.hints.isReadOnly}
  {check}
  oncommit={(text) => write(field, text.trim() ? jsonOf(parseSjson(text).root) : null)}
/>
