<script lang="ts">
  import { plural } from '#core/problems/wording';
  import { connection } from '../connection/state.svelte';
  import { project } from '../project/project.svelte';

  /** A save is usually converted sooner than this, and then the line stays still. */
  const PATIENCE_MS = 300;

  const total = $derived(project.modelFiles.length);
  const converting = $derived(project.facts?.converting ?? 0);
  const isBusy = $derived(converting > 0);
  let isSlow = $state(false);

  $effect(() => {
    isSlow = false;
    const timer = isBusy ? setTimeout(() => (isSlow = true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  });

  const { text, tone } = $derived.by(() => {
    if (connection.status !== 'connected') return { text: 'Not connected', tone: 'error' };
    if (project.facts?.missing) return { text: 'Waiting for the folder', tone: 'error' };
    if (project.pending > 0) return { text: `Checked ${total - project.pending} of ${total} models`, tone: 'warning' };
    if (isSlow) return { text: `Updating ${plural(converting, 'model')}…`, tone: 'warning' };
    return { text: `Watching ${plural(total, 'model')}`, tone: 'success' };
  });
</script>

<span class="hint numeric truncate" style:--tone="var(--{tone})">{text}</span>

<style>
  span {
    margin-right: var(--space-1);
  }
  span::before {
    content: '';
    display: inline-block;
    width: 6px;
    height: 6px;
    margin: 0 var(--space-2) 1px var(--space-1);
    border-radius: 50%;
    background: var(--tone);
  }
</style>
