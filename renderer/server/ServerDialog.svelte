<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import X from '@lucide/svelte/icons/x';
  import { desktop } from '../connection/desktop';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import TextField from '../ui/TextField.svelte';
  import { server } from './server.svelte';

  const { where } = server.state;
  const isAddress = where !== undefined && /^sftp:/i.test(where);
  let address = $state(isAddress ? where : '');
  let identity = $state(server.state.identity);
  let refusal = $state<string>();

  function choose(choosing: Promise<unknown>): void {
    refusal = undefined;
    choosing.catch((error: Error) => (refusal = error.message));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    choose(server.chooseAddress(address, identity));
  }

  const chooseKey = async (): Promise<unknown> => (identity = (await desktop?.chooseKeyFile()) ?? identity);
</script>

<Dialog title="Choose a server" width={520} onclose={() => (server.choosing = false)}>
  <form id="server-address" onsubmit={submit}>
    <h3>Over SFTP</h3>
    <TextField label="Address" placeholder="sftp://user@host:port/path" bind:value={address} />
    <p class="hint">
      Your host’s panel lists the user, the host and the port. The path leads to server.properties, and can often be
      left out.
    </p>
    <div class="line">
      {#if identity}
        <KeyRound size={14} />
        <span class="truncate spacer" title={identity}>{identity}</span>
        <IconButton icon={X} label="Do without this key file" onclick={() => (identity = undefined)} />
      {:else}
        <Button icon={KeyRound} onclick={() => choose(chooseKey())}>Key file…</Button>
        <span class="hint">Without one, your SSH keys are tried, and then a password.</span>
      {/if}
    </div>

    <h3 class="second">On this computer</h3>
    <div class="line">
      <Button icon={FolderOpen} onclick={() => choose(server.chooseFolder())}>Folder…</Button>
      <span class="hint truncate">{where && !isAddress ? where : 'The one that holds server.properties.'}</span>
    </div>
    {#if refusal}<Notice severity="error">{refusal}</Notice>{/if}
  </form>

  {#snippet footer()}
    {#if where !== undefined}
      <Button variant="quiet" onclick={() => choose(server.forget())}>Forget this server</Button>
      <span class="spacer"></span>
    {/if}
    <Button onclick={() => (server.choosing = false)}>Cancel</Button>
    <Button type="submit" form="server-address" variant="primary" disabled={!address.trim()}>Connect</Button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .second {
    margin-top: var(--space-3);
  }
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
</style>
