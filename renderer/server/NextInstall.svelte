<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { formatBytes } from '#core/problems/wording';
  import { workspace } from '../connection/workspace';
  import { project } from '../project/project.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Progress from '../ui/Progress.svelte';
  import Switch from '../ui/Switch.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import ChangedFiles from './ChangedFiles.svelte';
  import LastChange from './LastChange.svelte';
  import { server } from './server.svelte';
  import { countOf, tally, taskLabel } from './wording';

  const { pending, task, progress, failure, held, done, versions, overwrite = false } = $derived(server.state);
  const hasChanges = $derived(pending !== undefined && countOf(pending) > 0);
  const title = $derived.by(() => {
    if (server.isBusy) return `${taskLabel(server.state)}…`;
    if (!pending) return failure || held ? 'Cannot install' : 'Comparing…';
    return hasChanges ? tally(pending, 'future') : 'The server is up to date';
  });
  /** What the last install left to do by hand holds until there is another to make. */
  const leftToDo = $derived(done && 'install' in done && !hasChanges ? done.install.notes : []);
  const notes = $derived([...new Set([...leftToDo, ...(pending?.notes ?? [])])]);
  const mayOverwrite = $derived(overwrite || Boolean(pending?.kept.length));
  const facts = $derived(
    hasChanges
      ? [`${formatBytes(pending!.sentBytes)} to send`]
      : [versions?.release && `FMM ${versions.release}`, versions?.minecraft && `Minecraft ${versions.minecraft}`],
  );
</script>

<header>
  <h2>{title}</h2>
  {#if task === 'installing'}
    <span class="spacer"><Progress value={progress?.fraction ?? 0} label="Installing" /></span>
    <Button onclick={({ detail: clicks }) => clicks < 2 && attempt(() => workspace.cancelServerWork())}>Cancel</Button>
  {:else}
    <span class="hint truncate spacer">{facts.filter(Boolean).join(' · ')}</span>
    <Button
      variant="primary"
      icon={Upload}
      disabled={!hasChanges || server.isBusy || !project.isReachable}
      onclick={() => attempt(() => server.install())}
    >
      Install
    </Button>
  {/if}
</header>

{#if failure}
  <Notice severity="error">
    {failure}
    {#snippet actions()}<Button onclick={() => attempt(() => server.connect())}>Look again</Button>{/snippet}
  </Notice>
{:else if held}
  <Notice severity="warning">The last change is not installed, since {held}.</Notice>
{/if}
{#if done}<LastChange {done} />{/if}
{#if pending}
  <div class="columns">
    {#if hasChanges || pending.kept.length > 0}
      <div class="files"><ChangedFiles files={pending} tense="future" /></div>
    {/if}
    {#if notes.length > 0 || mayOverwrite}
      <div class="notes">
        {#if mayOverwrite}
          <Switch checked={overwrite} disabled={server.isBusy} onchange={(on) => server.compare(on)}>
            Overwrite the server’s edits
          </Switch>
        {/if}
        {#each notes as note (note)}<p class="selectable">{note}</p>{/each}
      </div>
    {/if}
  </div>
{/if}

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
  }
  .files {
    flex: 3 1 280px;
    min-width: 0;
  }
  .notes {
    display: flex;
    flex: 2 1 220px;
    flex-direction: column;
    align-items: start;
    gap: var(--space-1);
    color: var(--text-soft);
  }
</style>
