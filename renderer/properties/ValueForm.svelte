<!-- @component A generated form over a plain value, for dialogs. `value` holds only what differs from `fallback`. -->
<script lang="ts" generics="Value extends object">
  import { rootField } from '#core/data/forms/field';
  import { editSjson } from '#core/data/sjson/apply-edits';
  import { parseSjson } from '#core/data/sjson/parse';
  import type { Json } from '#core/data/sjson/tree';
  import { readValue } from '#core/data/types/read';
  import type { Type } from '#core/data/types/type';
  import type { FormHost } from './form';
  import Form from './Form.svelte';

  interface Props {
    type: Type;
    /** Which of the struct's fields to offer. */
    fields?: readonly string[];
    value: Value;
    fallback?: object;
    onchange: (value: Value) => void;
  }

  const { type, fields, value, fallback, onchange }: Props = $props();
  const saved = $derived(JSON.stringify(value));
  let draft = $state<string>();
  const root = $derived(parseSjson(draft ?? saved).root);

  const host: FormHost = {
    get faults() {
      return readValue(root, type).faults;
    },
    foreign: false,
    apply(edits, how) {
      const text = editSjson(draft ?? saved, edits);
      draft = how && text;
      if (!how) onchange(JSON.parse(text) as Value);
    },
    dropDrafts: () => (draft = undefined),
  };
</script>

<Form field={rootField(type, root, fallback as Json | undefined)} {host} only={fields} />
