<script lang="ts">
  import type { ExportJob } from '#core/contract/exports';
  import { isModelPath } from '#core/files/paths';
  import { listed, plural } from '#core/problems/wording';
  import { workspace } from '../connection/workspace';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Progress from '../ui/Progress.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import { isUnfinished } from './export-jobs.svelte';
  import JobReport from './JobReport.svelte';
  import PackageResult from './PackageResult.svelte';
  import { exportQueue, jobName } from './queue.svelte';

  const MOST_NAMED = 12;

  const { job }: { job: ExportJob } = $props();
  const subject = $derived(job.packageRequest ? 'package' : 'pack');
  const dropped = $derived(job.wouldDrop ?? []);
  const lack = $derived(dropped.every(isModelPath) ? `lack ${plural(dropped.length, 'model')}` : 'be incomplete');
</script>

{#snippet cancel()}
  <Button onclick={() => attempt(() => workspace.cancelExport(job.id))}>Cancel export</Button>
{/snippet}

{#if job.report}
  <JobReport out={job.out} report={job.report} />
{:else if job.packaged}
  <PackageResult out={job.out} since={job.packageRequest?.since} report={job.packaged} />
{:else if job.status === 'asking'}
  <EmptyState title="The {subject} would {lack}">
    {listed(dropped, MOST_NAMED)} cannot be read, so players would not see {dropped.length === 1 ? 'it' : 'them'}.
    {#each job.causes ?? [] as cause, index (index)}<p>{cause}</p>{/each}
    {#snippet actions()}
      {@render cancel()}
      <Button variant="primary" onclick={() => attempt(() => exportQueue.confirm(job))}>Export anyway</Button>
    {/snippet}
  </EmptyState>
{:else if isUnfinished(job)}
  <EmptyState title="{job.status === 'queued' ? 'Waiting to export' : 'Exporting'} {jobName(job)}…" actions={cancel}>
    <div><Progress value={job.progress} label="Export" /></div>
  </EmptyState>
{:else}
  <EmptyState title={job.status === 'failed' ? 'The export failed' : 'The export was cancelled'}>
    {job.error}
    <p>Any earlier {subject} in the folder is as it was.</p>
  </EmptyState>
{/if}

<style>
  div {
    width: 240px;
    margin: var(--space-2) 0;
  }
</style>
