<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Server from '@lucide/svelte/icons/server';
  import { desktop } from '../connection/desktop';
  import { workspace } from '../connection/workspace';
  import { project } from '../project/project.svelte';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Switch from '../ui/Switch.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import { server } from './server.svelte';
  import { serverLabel } from './wording';

  const { where, versions, onChange = false } = $derived(server.state);
</script>

{#if versions}
  <Switch
    checked={onChange}
    disabled={!project.isReachable}
    data-tooltip="Install now, and after every save. For a test server"
    onchange={(on) => attempt(() => workspace.installOnChange(on))}
  >
    On every change
  </Switch>
{/if}
{#if where !== undefined && desktop}
  <Button variant="quiet" icon={Server} data-tooltip="Change the server" onclick={() => (server.choosing = true)}>
    <span class="truncate">{serverLabel(where)}</span>
  </Button>
{:else if where !== undefined}
  <span class="hint truncate name" title={where}>{serverLabel(where)}</span>
{/if}
{#if versions}
  <IconButton
    icon={RefreshCw}
    label="Read the server again"
    disabled={server.isBusy || !project.isReachable}
    onclick={() => attempt(() => server.connect())}
  />
{/if}

<style>
  span {
    max-width: 220px;
  }
  .name {
    padding: 0 var(--space-2);
  }
</style>
