<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Clock from '@lucide/svelte/icons/clock';
  import Package from '@lucide/svelte/icons/package';
  import type { ExportJob } from '#core/contract/exports';
  import { commands } from '../commands/registry.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import type { Icon } from '../ui/icon';
  import Progress from '../ui/Progress.svelte';
  import { SEVERITY_ICONS } from '../ui/severities';
  import SideList from '../ui/SideList.svelte';
  import type { Tone } from '../ui/tone';
  import JobDetail from './JobDetail.svelte';
  import { exportQueue, jobName } from './queue.svelte';

  const STATUSES: Record<ExportJob['status'], { label: string; icon: Icon; tone: Tone }> = {
    queued: { label: 'Waiting', icon: Clock, tone: 'text-soft' },
    running: { label: 'Exporting', icon: Package, tone: 'accent-text' },
    asking: { label: 'Paused', icon: SEVERITY_ICONS.warning, tone: 'warning' },
    done: { label: 'Done', icon: SEVERITY_ICONS.success, tone: 'success' },
    failed: { label: 'Failed', icon: SEVERITY_ICONS.error, tone: 'error' },
    cancelled: { label: 'Cancelled', icon: Ban, tone: 'text-soft' },
  };
</script>

{#if exportQueue.active}
  <SideList
    label="Exports"
    detailsLabel="Export details"
    items={exportQueue.jobs}
    keyOf={(job) => String(job.id)}
    active={String(exportQueue.active.id)}
    onchoose={(job) => exportQueue.choose(job)}
  >
    {#snippet line(job)}
      {const status = $derived(STATUSES[job.status])}
      <span class="icon" style:color="var(--{status.tone})"><status.icon size={14} /></span>
      <span class="truncate spacer">{jobName(job)}</span>
      {#if job.status === 'running'}
        <span class="progress"><Progress value={job.progress} label={status.label} /></span>
      {:else}
        <span class="hint">{status.label}</span>
      {/if}
    {/snippet}
    <JobDetail job={exportQueue.active} />
  </SideList>
{:else}
  <EmptyState title="Nothing exported yet">
    A pack serves Java and Bedrock players. A package takes your models to someone else’s server.
    {#snippet actions()}<Button onclick={() => commands.run('export.open')}>Choose options…</Button>{/snippet}
  </EmptyState>
{/if}

<style>
  .icon {
    display: grid;
  }
  .progress {
    width: 56px;
  }
</style>
