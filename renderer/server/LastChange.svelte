<!-- @component What was just done to the server, and what its console must be told. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { ServerState } from '#core/contract/installs';
  import { listed } from '#core/problems/wording';
  import Button from '../ui/Button.svelte';
  import { copyText } from '../ui/clipboard';
  import { SEVERITY_ICONS } from '../ui/severities';
  import { tally } from './wording';

  const MOST_NAMED = 6;

  const { done }: { done: NonNullable<ServerState['done']> } = $props();
  const outcome = $derived('install' in done ? done.install : done.rollback);
</script>

<div role="status">
  <span class="icon"><SEVERITY_ICONS.success size={14} /></span>
  <span class="selectable">
    {'install' in done ? 'Installed' : 'Rolled back'}: {tally(outcome, 'past') || 'no file changed'}.
    {#if 'rollback' in done && outcome.kept.length > 0}Kept, as edited since: {listed(outcome.kept, MOST_NAMED)}.{/if}
    {#if 'rollback' in done}{outcome.notes.slice(0, MOST_NAMED).join(' ')}{/if}
    {#if outcome.next.length > 0}In the server’s console, run:{/if}
  </span>
  <span class="commands">
    {#each outcome.next as command, index (index)}
      <Button icon={Copy} aria-label="Copy {command}" onclick={() => copyText(command, command)}>
        <code>{command}</code>
      </Button>
    {/each}
  </span>
</div>

<style>
  div,
  .commands {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }
  .icon {
    display: grid;
    color: var(--success);
  }
</style>
