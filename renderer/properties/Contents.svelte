<!-- @component What a group holds: its members as rows, or as a graph if its type asks for one. -->
<script lang="ts">
  import { graphKindOf } from '#core/data/forms/controls';
  import type { Field } from '#core/data/forms/field';
  import type { Fork } from '#core/data/forms/variants';
  import GraphControl from './graphs/GraphControl.svelte';
  import Members from './Members.svelte';

  const { field, forks, depth }: { field: Field; forks: Fork[]; depth: number } = $props();
  const kind = $derived(graphKindOf(field));
</script>

{#snippet rows()}<Members {field} {forks} {depth} />{/snippet}

{#if kind}<GraphControl {field} {kind} {rows} />{:else}{@render rows()}{/if}
