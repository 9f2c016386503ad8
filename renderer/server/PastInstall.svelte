<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { PastInstall } from '#core/install/outcome';
  import { project } from '../project/project.svelte';
  import Button from '../ui/Button.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import { timeLabel } from '../ui/time-label';
  import ChangedFiles from './ChangedFiles.svelte';
  import { server } from './server.svelte';
  import { tally } from './wording';

  const { install }: { install: PastInstall } = $props();
</script>

<header>
  <h2>{tally(install, 'past')}</h2>
  <span class="hint truncate spacer">{timeLabel(install.time)} · {install.packId}</span>
  {#if install.time === server.state.history[0]?.time}
    <Button
      icon={Undo}
      disabled={server.isBusy || !project.isReachable}
      onclick={() => attempt(() => server.rollBack(install.time))}
    >
      Roll back
    </Button>
  {:else}
    <span class="hint">Later installs are rolled back first</span>
  {/if}
</header>
<ChangedFiles files={install} tense="past" />
