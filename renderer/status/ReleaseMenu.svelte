<!-- @component Shows the server's release, switches it, and leads to what another would change. -->
<script lang="ts">
  import GitCompare from '@lucide/svelte/icons/git-compare-arrows';
  import { ROWS, versionsOf } from '#core/releases/versions';
  import { openCommandMenu } from '../commands/command-menu';
  import { type Command, offerCommands } from '../commands/registry.svelte';
  import { project } from '../project/project.svelte';
  import Button from '../ui/Button.svelte';
  import { serverRelease } from './server-release.svelte';
  import UpgradeDialog from './UpgradeDialog.svelte';

  let comparing = $state(false);
  const tooltip = $derived(
    serverRelease.version === ''
      ? `The project names no release of FreeMinecraftModels, so it follows ${serverRelease.row}`
      : 'The release of FreeMinecraftModels that the server runs',
  );

  const SHARED = { menu: 'Model', group: 'release', enabled: () => project.isReachable } as const;
  const COMMANDS: Command[] = [
    ...ROWS.toReversed().map((row) => ({
      ...SHARED,
      id: `release.${row}`,
      label: `Server release: ${versionsOf(row)}`,
      checked: () => serverRelease.isChosen(row),
      run: () => serverRelease.choose(row),
    })),
    { ...SHARED, id: 'release.upgrade', label: 'Before an upgrade…', icon: GitCompare, run: () => (comparing = true) },
  ];
  offerCommands(COMMANDS);
</script>

<Button
  variant="quiet"
  aria-haspopup="menu"
  data-tooltip={tooltip}
  onclick={(event) => openCommandMenu(event, COMMANDS)}
>
  FMM {serverRelease.version || `${serverRelease.row}?`}
</Button>

{#if comparing}<UpgradeDialog onclose={() => (comparing = false)} />{/if}
