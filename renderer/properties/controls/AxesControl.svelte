<!-- @component A few values that each need the whole width, such as the expressions for X, Y and Z. -->
<script lang="ts">
  import type { Field } from '#core/data/forms/field';
  import Control from './Control.svelte';

  const { members }: { members: Field[] } = $props();
</script>

<div class="axes">
  {#each members as member, index (index)}
    <span class="hint" aria-hidden="true">{member.label}</span>
    <div><Control field={member} /></div>
  {/each}
</div>

<style>
  .axes {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 3px 6px;
    min-width: 0;
    padding-bottom: 2px;
  }
  span {
    min-width: 10px;
    font-size: var(--text-xs);
    line-height: var(--control);
  }
  .axes > div {
    display: flex;
    align-items: center;
    gap: 6px;
  }
</style>
