<!-- @component Up to four numbers side by side. -->
<script lang="ts">
  import { RADIANS_PER_DEGREE } from '#core/base/math/scalar';
  import { membersOf, type Field } from '#core/data/forms/field';
  import NumberControl from './NumberControl.svelte';

  const { field, inDegrees }: { field: Field; inDegrees: boolean } = $props();
  const members = $derived(
    membersOf(field).map((member, index) =>
      field.type.kind === 'array' && !field.hints.itemLabels ? { ...member, label: 'XYZW'.charAt(index) } : member,
    ),
  );
</script>

{#each members as member, index (index)}
  <div class="part" style:--letters={member.label.length}>
    <NumberControl field={member} unit={inDegrees ? RADIANS_PER_DEGREE : 1} />
    <span aria-hidden="true">{member.label}</span>
  </div>
{/each}

<style>
  .part {
    position: relative;
    display: flex;
    flex: 0 1 120px;
    align-items: center;
    min-width: 0;
  }
  span {
    position: absolute;
    left: 6px;
    color: var(--text-faint);
    font-size: var(--text-xs);
    pointer-events: none;
  }
  .part :global(input) {
    padding-right: 2px;
    padding-left: calc(10px + var(--letters) * 8px);
  }
</style>
