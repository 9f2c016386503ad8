<!-- @component Asks once which release the server runs. It has a place of its own, so it covers nothing. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { NEWEST_ROW, ROWS, versionsOf } from '#core/releases/versions';
  import { project } from '../project/project.svelte';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import { serverRelease } from './server-release.svelte';
</script>

{#if serverRelease.needsAsking}
  <section aria-label="The server’s release">
    <div class="question">
      <strong class="spacer">Which FMM do you run?</strong>
      <IconButton icon={X} label="Don’t ask again" onclick={() => serverRelease.stopAsking()} />
    </div>
    <p class="hint">Problems, playback and the pack follow it. Until you choose, they follow {serverRelease.row}.</p>
    {#each ROWS.toReversed() as row (row)}
      <Button
        variant={row === NEWEST_ROW ? 'primary' : 'plain'}
        disabled={!project.isReachable}
        onclick={() => attempt(() => serverRelease.choose(row))}
      >
        {versionsOf(row)}
      </Button>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-top: 1px solid var(--line);
    background: color-mix(in srgb, var(--accent) 9%, var(--bg-panel));
    font-size: var(--text-sm);
  }
  .question {
    display: flex;
    align-items: center;
    margin-right: calc(-1 * var(--space-2));
  }
  p {
    margin-bottom: var(--space-1);
  }
</style>
