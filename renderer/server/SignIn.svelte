<script lang="ts">
  import type { SignInQuestion } from '#core/contract/sign-in';
  import { desktop } from '../connection/desktop';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Switch from '../ui/Switch.svelte';
  import TextField from '../ui/TextField.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import { server } from './server.svelte';

  const { question }: { question: SignInQuestion } = $props();
  const canKeep = desktop?.canKeepSecrets();
  let secret = $state('');
  let keep = $state(false);

  async function signIn(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await attempt(() => server.answer(secret, keep));
    secret = '';
  }
</script>

{#if question.kind === 'hostKey'}
  {const { of, type, fingerprint } = $derived(question)}
  <EmptyState title="Is this the key of {of}?">
    Compare it with the {type} fingerprint that your host gives.
    <code>{fingerprint}</code>
    {#snippet actions()}
      <Button variant="primary" disabled={server.isBusy} onclick={() => attempt(() => server.answer(fingerprint))}>
        Accept and connect
      </Button>
    {/snippet}
  </EmptyState>
{:else}
  {const { kind, of, wasWrong } = $derived(question)}
  <EmptyState title="Sign in">
    <span role="status" class={{ wrong: wasWrong && !server.isBusy }}>
      {wasWrong && !server.isBusy ? `That ${kind} is wrong for` : `Enter the ${kind} for`}
      {of}
    </span>
    {#snippet actions()}
      <form onsubmit={signIn}>
        <span class="field">
          <TextField type="password" label={kind === 'password' ? 'Password' : 'Passphrase'} bind:value={secret} />
        </span>
        {#await canKeep then isOffered}
          {#if isOffered}<Switch bind:checked={keep}>Keep it on this computer</Switch>{/if}
        {/await}
        <Button type="submit" variant="primary" disabled={server.isBusy || !secret}>Sign in</Button>
      </form>
    {/snippet}
  </EmptyState>
{/if}

<style>
  code {
    display: block;
    color: var(--text);
  }
  .wrong {
    color: var(--error);
  }
  form {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .field {
    display: grid;
    width: 220px;
  }
</style>
