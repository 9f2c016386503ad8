<!-- @component One row of `Facts`: a cost, and what it was before baking. -->
<script lang="ts">
  import type { CostRow } from './cost-rows';

  const { label, before, now, unit }: CostRow = $props();
</script>

<dt class="truncate">{label}</dt>
<dd>
  {#if before !== undefined}<span class="hint">{before} →</span>{/if}
  {now}
  {unit}
</dd>
