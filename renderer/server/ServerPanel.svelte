<script lang="ts">
  import { desktop } from '../connection/desktop';
  import { workspace } from '../connection/workspace';
  import { project } from '../project/project.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import Installs from './Installs.svelte';
  import { server } from './server.svelte';
  import SignIn from './SignIn.svelte';
  import { serverLabel } from './wording';

  const { where, versions, question, failure, task } = $derived(server.state);

  $effect(() => {
    server.isWatched = true;
    return () => (server.isWatched = false);
  });
</script>

{#if where === undefined}
  <EmptyState title="No server chosen">
    {#if desktop}
      Choose one to check its files against your models, and to install on it.
    {:else}
      To install from here, start the studio with <code>--server</code> and a folder or an SFTP address.
    {/if}
    {#snippet actions()}
      {#if desktop}<Button onclick={() => (server.choosing = true)}>Choose a server…</Button>{/if}
    {/snippet}
  </EmptyState>
{:else if question}
  {#key question.kind}<SignIn {question} />{/key}
{:else if versions}
  <Installs />
{:else if task}
  <EmptyState title="Reading {serverLabel(where)}…">
    {where}
    {#snippet actions()}<Button onclick={() => attempt(() => workspace.cancelServerWork())}>Cancel</Button>{/snippet}
  </EmptyState>
{:else}
  <EmptyState title={failure ? 'Cannot reach the server' : 'Not connected'}>
    <span role={failure && 'alert'}>{failure ?? where}</span>
    {#snippet actions()}
      <Button variant="primary" disabled={!project.isReachable} onclick={() => attempt(() => server.connect())}>
        {failure ? 'Try again' : 'Connect'}
      </Button>
    {/snippet}
  </EmptyState>
{/if}
