<script lang="ts">
  import BoneIcon from '@lucide/svelte/icons/bone';
  import Box from '@lucide/svelte/icons/box';
  import { string } from 'valibot';
  import { round } from '#core/base/math/scalar';
  import type { Vec3 } from '#core/base/math/vector';
  import type { Bone } from '#core/model/model';
  import { preview } from '../project/preview.svelte';
  import { selection } from '../project/selection.svelte';
  import Badge from '../ui/Badge.svelte';
  import Facts from '../ui/Facts.svelte';
  import { Preference } from '../ui/preference.svelte';
  import { wordMatcher } from '../ui/search';
  import Section from '../ui/Section.svelte';
  import VirtualList from '../ui/VirtualList.svelte';
  import { roleOf } from './bone-roles';
  import CostFacts from './CostFacts.svelte';
  import ListAndDetail from './ListAndDetail.svelte';
  import { mobReadinessOf } from './mob-parts';
  import MobReadiness from './MobReadiness.svelte';

  interface Row {
    key: string;
    bone: Bone;
    name: string;
    level: number;
  }

  /** Only one summary is open, so that the bones keep most of the tab. */
  const unfolded = new Preference('bones.summary', string(), 'mob');
  let query = $state('');
  let clickedKey = $state<string>();

  const all = $derived.by(() => {
    const rows: Row[] = [];
    for (const [index, bone] of (preview.current?.source.bones ?? []).entries()) {
      const level = bone.parent > 0 ? rows[bone.parent]!.level + 1 : 1;
      rows.push({ key: String(index), bone, name: index > 0 ? bone.name : 'Ungrouped', level });
    }
    return rows.filter(({ bone }, index) => index > 0 || bone.cubes.length > 0);
  });
  const rows = $derived.by(() => {
    const matches = wordMatcher(query);
    return all.filter(({ name }) => matches(name));
  });
  // A selection goes by name, and names can repeat.
  const namesakes = $derived(all.filter(({ bone }) => bone.name === selection.part?.bone));
  const chosen = $derived(namesakes.find(({ key }) => key === clickedKey) ?? namesakes.at(-1));
  const readiness = $derived(mobReadinessOf(preview.file ?? ''));
  const open = $derived(unfolded.value === 'mob' && !readiness ? 'cost' : unfolded.value);

  function choose(row: Row | undefined): void {
    clickedKey = row?.key;
    selection.part = row && { bone: row.bone.name };
  }

  const triple = (values: Vec3, unit = ''): string => values.map((value) => `${round(value, 2)}${unit}`).join(', ');
</script>

<ListAndDetail subject="bones" bind:query isEmpty={rows.length === 0} chosen={chosen?.name}>
  <VirtualList role="tree" label="Bones" items={rows} keyOf={({ key }) => key} active={chosen?.key} onmove={choose}>
    {#snippet row(item, attributes)}
      {const role = $derived(roleOf(item.bone))}
      {const Glyph = $derived(item.bone.cubes.length > 0 ? Box : BoneIcon)}
      <div
        {...attributes}
        class="row"
        role="treeitem"
        aria-level={item.level}
        aria-selected={item === chosen}
        style:--level={query ? 0 : Math.min(item.level - 1, 10)}
        onclick={() => choose(item === chosen ? undefined : item)}
      >
        <Glyph size={14} />
        <span class="truncate spacer">{item.name}</span>
        {#if role}<Badge data-tooltip={role.meaning}>{role.label}</Badge>{/if}
      </div>
    {/snippet}
  </VirtualList>

  {#snippet summary()}
    {#if readiness}
      <Section title="As a mob" bind:open={() => open === 'mob', (on) => (unfolded.value = on ? 'mob' : '')}>
        <div class="facts"><MobReadiness {readiness} /></div>
      </Section>
    {/if}
    <Section title="Cost" bind:open={() => open === 'cost', (on) => (unfolded.value = on ? 'cost' : '')}>
      <div class="facts"><CostFacts /></div>
    </Section>
  {/snippet}

  {#snippet detail()}
    {#if chosen}
      {const { bone } = $derived(chosen)}
      {#if roleOf(bone)}<p class="hint">{roleOf(bone)?.meaning}</p>{/if}
      <Facts>
        <dt>Pivot</dt>
        <dd>{triple(bone.origin)}</dd>
        <dt>Rotation</dt>
        <dd>{triple(bone.rotation, '°')}</dd>
        <dt>Cubes</dt>
        <dd>{bone.cubes.length}</dd>
        {#if selection.part?.cube !== undefined}
          <dt>Outlined cube</dt>
          <dd>{selection.part.cube}</dd>
        {/if}
        {#if bone.locators.length > 0}
          <dt>Locators</dt>
          <dd>{bone.locators.map(({ name }) => name).join(', ')}</dd>
        {/if}
      </Facts>
    {/if}
  {/snippet}
</ListAndDetail>

<style>
  .facts {
    display: grid;
    gap: var(--space-2);
  }

  .row {
    gap: 6px;
    padding-left: calc(var(--space-2) + var(--level) * 10px);
    cursor: pointer;
  }

  .row > :global(svg) {
    color: var(--text-faint);
  }
</style>
