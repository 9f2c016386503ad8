<!-- @component The key of a dict's entry, which can be renamed. -->
<script lang="ts">
  import { membersOf, type Field } from '#core/data/forms/field';
  import type { ScalarType } from '#core/data/types/read-scalar';
  import { isEditorKey } from '#core/data/types/stingray';
  import type { TypeOf } from '#core/data/types/type';
  import { misfitOf } from './controls/typed';
  import TypedText from './controls/TypedText.svelte';
  import { getForm, type Remark } from './form';

  const { field }: { field: Field } = $props();
  const form = getForm();
  const key = $derived(String(field.path.at(-1)));

  function check(text: string): Remark | undefined {
    const dict = field.parent!;
    const taken = text !== key && membersOf(dict).some(({ path }) => path.at(-1) === text);
    if (taken || text === '')
      return { severity: 'error', message: taken ? 'Another entry has this name.' : 'It needs a name.' };
    if (isEditorKey(text)) return { severity: 'error', message: 'A name cannot start with $.' };
    return misfitOf((dict.type as TypeOf<'dict'>).key as ScalarType, text);
  }
</script>

<TypedText
  value={key}
  label="Name of {key}"
  disabled={field.hints.isReadOnly}
  {check}
  oncommit={(text) => form.apply([...field.implied, { action: 'rename', path: field.path, key: text }])}
/>
