<!-- @component The next install, and then those that can be taken back. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import Upload from '@lucide/svelte/icons/upload';
  import { plural } from '#core/problems/wording';
  import VirtualList from '../ui/VirtualList.svelte';
  import { server } from './server.svelte';
  import { countOf, timeLabel } from './wording';

  const NEXT = 'next';

  const rows = $derived([
    { key: NEXT, label: 'Next install', icon: Upload, files: server.state.pending },
    ...server.state.history.map((past) => ({
      key: past.time,
      label: timeLabel(past.time),
      icon: History,
      files: past,
    })),
  ]);
  const active = $derived(server.shown?.time ?? NEXT);
</script>

<VirtualList
  role="listbox"
  label="Installs"
  items={rows}
  keyOf={({ key }) => key}
  {active}
  onmove={({ key }) => server.show(key)}
>
  {#snippet row(item, attributes)}
    <div
      {...attributes}
      class="row"
      role="option"
      aria-selected={item.key === active}
      onclick={() => server.show(item.key)}
    >
      <item.icon size={14} />
      <span class="truncate spacer">{item.label}</span>
      {#if item.files && countOf(item.files) > 0}<span class="hint numeric">
          {plural(countOf(item.files), 'file')}
        </span>{/if}
    </div>
  {/snippet}
</VirtualList>

<style>
  .row {
    font-size: var(--text-sm);
    cursor: pointer;
  }
</style>
