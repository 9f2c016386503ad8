<!-- @component A line of the list: a problem, or the heading of a group. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { HTMLAttributes } from 'svelte/elements';
  import { titleOf } from '#core/problems/catalogue';
  import type { Problem } from '#core/problems/problem';
  import { listed } from '#core/problems/wording';
  import { shortName } from '../project/file-kinds';
  import { selection } from '../project/selection.svelte';
  import Badge from '../ui/Badge.svelte';
  import SeverityIcon from '../ui/SeverityIcon.svelte';
  import { offersFix } from './fix-review.svelte';
  import ProblemMarks from './ProblemMarks.svelte';
  import { problems } from './problems.svelte';
  import type { ProblemRow } from './rows';

  const { row, ...attributes }: { row: ProblemRow } & HTMLAttributes<HTMLElement> = $props();
  const among = $derived('group' in row ? row.group.problems : [row.listed.problem]);
  const first = $derived(among[0]!);
  const byKind = $derived(problems.grouping.value === 'kind');
  const isInGroup = $derived('listed' in row && row.isInGroup);

  const fileOf = ({ file }: Problem): string => shortName(file);
  /** What the list is grouped by comes first. */
  const [lead, other] = $derived(byKind ? [titleOf, fileOf] : [fileOf, titleOf]);
</script>

<div
  {...attributes}
  class={['row', { member: isInGroup }]}
  role="option"
  aria-selected={row.key === problems.activeKey}
  data-code={'listed' in row ? first.code : undefined}
  data-group={'group' in row ? row.group.key : undefined}
  title={'listed' in row ? first.file : undefined}
>
  <span class={['twist', { open: 'group' in row && row.isOpen }]}>
    {#if 'group' in row}<ChevronRight size={12} role="img" aria-label={row.isOpen ? 'Open' : 'Closed'} />{/if}
  </span>
  <SeverityIcon severity={first.severity} />
  <span class="truncate spacer">
    {#if 'group' in row}
      <span class={{ own: !byKind && first.file === selection.file }}>{lead(first)}</span>
      <strong class="numeric">{among.length}</strong>
      <span class="hint">{listed(among.map(other), 6)}</span>
    {:else}
      {#each isInGroup ? [other] : [lead, other] as name, index (index)}
        <span class={{ second: index > 0, own: name === fileOf && first.file === selection.file }}>
          {name(first)}&nbsp;
        </span>
      {/each}
      <span class="hint">{first.message}</span>
    {/if}
  </span>
  <span class="marks">
    {#if among.every(({ onServer }) => onServer)}<Badge>On the server</Badge>{/if}
    <ProblemMarks
      editions={[...new Set(among.flatMap(({ editions }) => editions))]}
      bakeable={among.every(({ baking }) => baking === 'available')}
      fixable={among.some(({ fixable }) => fixable)}
      asks={among.some(offersFix)}
    />
  </span>
</div>

<style>
  .row {
    gap: 6px;
    padding-left: var(--space-1);
    font-size: var(--text-sm);
    cursor: pointer;
  }
  .member {
    padding-left: var(--space-5);
  }
  .twist {
    display: grid;
    flex: 0 0 12px;
    color: var(--text-faint);
  }
  .open {
    rotate: 90deg;
  }
  strong,
  .second,
  .hint {
    margin-left: var(--space-1);
  }
  .second {
    color: var(--text-soft);
  }
  .own {
    color: var(--accent-text);
  }
  .marks {
    display: contents;
  }
  /* The title matters more, and the details say the same. */
  @container (width < 520px) {
    .marks {
      display: none;
    }
  }
</style>
