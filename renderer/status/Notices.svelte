<!-- @component What stands between the window and the project's files. It floats, so nothing moves when it comes. -->
<script lang="ts">
  import { commands } from '../commands/registry.svelte';
  import { desktop } from '../connection/desktop';
  import { connection } from '../connection/state.svelte';
  import UnseenEdits from '../documents/UnseenEdits.svelte';
  import { project } from '../project/project.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
</script>

<div>
  {#if connection.status === 'reconnecting'}
    <Notice severity="error">
      {#if desktop}
        <strong>The workspace has stopped.</strong> Starting it again…
      {:else}
        <strong>The connection is lost.</strong> Trying again…
        <p>If <code>diptych studio</code> has stopped, run it again and open the address that it prints.</p>
      {/if}
    </Notice>
  {:else if project.facts?.missing}
    <Notice severity="error">
      <strong>The project's folder is gone.</strong> It will load again when {project.root} is back.
      {#snippet actions()}
        {#if desktop}<Button onclick={() => commands.run('project.open')}>Open another…</Button>{/if}
      {/snippet}
    </Notice>
  {/if}
  <UnseenEdits />
</div>

<style>
  div {
    position: fixed;
    z-index: 5;
    /* Clear of the toolbar and the panes' names. */
    top: calc(2 * var(--bar) + var(--space-2));
    left: 50%;
    display: grid;
    gap: var(--space-2);
    width: max-content;
    max-width: min(640px, 90vw);
    translate: -50%;
  }
  div > :global(*) {
    box-shadow: var(--shadow);
  }
</style>
