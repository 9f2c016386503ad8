<!-- @component The next install, and then those that can be taken back. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import Upload from '@lucide/svelte/icons/upload';
  import { plural } from '#core/problems/wording';
  import SideList from '../ui/SideList.svelte';
  import { timeLabel } from '../ui/time-label';
  import NextInstall from './NextInstall.svelte';
  import PastInstall from './PastInstall.svelte';
  import { server } from './server.svelte';
  import { countOf } from './wording';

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

<SideList
  label="Installs"
  detailsLabel="Install details"
  items={rows}
  keyOf={({ key }) => key}
  {active}
  onchoose={({ key }) => server.show(key)}
>
  {#snippet line(item)}
    <item.icon size={14} />
    <span class="truncate spacer">{item.label}</span>
    {#if item.files && countOf(item.files) > 0}
      <span class="hint numeric">{plural(countOf(item.files), 'file')}</span>
    {/if}
  {/snippet}
  <div>
    {#if server.shown}<PastInstall install={server.shown} />{:else}<NextInstall />{/if}
  </div>
</SideList>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-3);
    font-size: var(--text-sm);
  }
  div > :global(header) {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    height: var(--control);
  }
  div :global(h2) {
    flex: none;
    font-size: var(--text-md);
  }
</style>
