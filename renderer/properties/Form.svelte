<!-- @component The editor for a value, generated from its type. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { controlOf } from '#core/data/forms/controls';
  import type { Field } from '#core/data/forms/field';
  import { refined } from '#core/data/forms/variants';
  import FieldView from './FieldView.svelte';
  import { setForm, type FormHost } from './form';
  import Members from './Members.svelte';

  /** `only` limits a struct to those fields. */
  const { field, host, only }: { field: Field; host: FormHost; only?: readonly string[] } = $props();
  setForm(untrack(() => host));
  const shown = $derived(refined(field));
</script>

<div class="form">
  {#if controlOf(shown.field).control === 'group'}
    <Members field={shown.field} forks={shown.forks} depth={0} {only} />
  {:else}
    <FieldView {field} depth={0} />
  {/if}
</div>

<style>
  .form {
    font-size: var(--text-sm);
    container-type: inline-size;
  }
</style>
