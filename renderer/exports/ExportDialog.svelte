<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import type { ExportKind } from './export-jobs.svelte';
  import PackageOptions from './PackageOptions.svelte';
  import PackOptions from './PackOptions.svelte';
  import { exportQueue } from './queue.svelte';

  const KINDS = [
    { id: 'pack', label: 'Resource pack' },
    { id: 'package', label: 'Package to ship' },
  ];

  let pack = $state<PackOptions>();
  let parcel = $state<PackageOptions>();
  const isPackage = $derived(exportQueue.choosing === 'package');

  const start = (): unknown => attempt(async () => (isPackage ? parcel : pack)?.start());
  const close = (): void => (exportQueue.choosing = undefined);
</script>

<Dialog title={isPackage ? 'Export a package' : 'Export pack'} width={520} onclose={close}>
  <Tabs
    tabs={KINDS}
    label="What to export"
    bind:value={() => exportQueue.choosing ?? '', (kind) => (exportQueue.choosing = kind as ExportKind)}
  >
    {#snippet children({ id })}
      <div class="form">
        {#if id === 'package'}<PackageOptions bind:this={parcel} />{:else}<PackOptions bind:this={pack} />{/if}
      </div>
    {/snippet}
  </Tabs>

  {#snippet footer()}
    {#if !isPackage}
      <span class="spacer">
        <Button variant="quiet" onclick={() => (exportQueue.guiding = true)}>How to serve the pack</Button>
      </span>
    {/if}
    <Button onclick={close}>Cancel</Button>
    <Button variant="primary" data-autofocus onclick={({ detail: clicks }) => clicks < 2 && start()}>
      {pack?.action() ?? 'Export'}
    </Button>
  {/snippet}
</Dialog>

<style>
  /* Both tabs are laid out by these. The sides leave room for a focus ring. */
  .form {
    padding: var(--space-3) 2px 2px;
  }
  .form :global {
    .choices {
      display: grid;
      /* As in a generated form. */
      grid-template-columns: 38% 62%;
      row-gap: var(--space-2);
      font-size: var(--text-sm);
    }
    .choices > .label {
      color: var(--text-soft);
      line-height: var(--control);
    }
    .choices .line {
      display: flex;
      align-items: center;
      gap: var(--space-1);
      min-height: var(--control);
      overflow-wrap: anywhere;
    }
    .options {
      margin-top: var(--space-3);
      padding-top: var(--space-3);
      border-top: 1px solid var(--line);
    }
    .notes:has(> *) {
      display: grid;
      gap: var(--space-2);
      margin-top: var(--space-4);
    }
  }
</style>
