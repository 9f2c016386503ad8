<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Repeat from '@lucide/svelte/icons/repeat';
  import { commands } from '../commands/registry.svelte';
  import { workspace } from '../connection/workspace';
  import { project } from '../project/project.svelte';
  import Button from '../ui/Button.svelte';
  import Switch from '../ui/Switch.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import { exportQueue } from './queue.svelte';

  const request = $derived(exportQueue.lastRequest);
</script>

{#if request}
  <Switch
    checked={exportQueue.onChange !== undefined}
    disabled={!project.isReachable}
    onchange={(on) => attempt(() => workspace.exportOnChange(on ? request : undefined))}
  >
    On every change
  </Switch>
{/if}
{#if exportQueue.canRepeat}
  <Button
    variant="quiet"
    icon={Repeat}
    disabled={!project.isReachable}
    onclick={({ detail: clicks }) => clicks < 2 && commands.run('export.again')}
  >
    Export again
  </Button>
{/if}
<Button variant="quiet" icon={BookOpen} onclick={() => commands.run('export.guide')}>How to serve the pack</Button>
