<script lang="ts">
  import CommandIcon from '@lucide/svelte/icons/command';
  import Moon from '@lucide/svelte/icons/moon';
  import Package from '@lucide/svelte/icons/package';
  import PanelBottom from '@lucide/svelte/icons/panel-bottom';
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import Sun from '@lucide/svelte/icons/sun';
  import { commands } from '../commands/registry.svelte';
  import ExportStatus from '../exports/ExportStatus.svelte';
  import ProblemCounts from '../problems/ProblemCounts.svelte';
  import { problems } from '../problems/problems.svelte';
  import { layout } from '../project/layout.svelte';
  import { project } from '../project/project.svelte';
  import { selection } from '../project/selection.svelte';
  import ServerStatus from '../server/ServerStatus.svelte';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { theme } from '../ui/theme.svelte';
  import BakeSwitch from './BakeSwitch.svelte';
  import OutsidePaths from './OutsidePaths.svelte';
  import ReleaseMenu from './ReleaseMenu.svelte';
  import WatchStatus from './WatchStatus.svelte';

  const PANES = [
    { id: 'view.files', icon: PanelLeft },
    { id: 'view.dock', icon: PanelBottom },
    { id: 'view.inspector', icon: PanelRight },
  ];
  const otherTheme = $derived(theme.current === 'dark' ? 'light' : 'dark');
</script>

<footer class="toolbar">
  <WatchStatus />
  {#if problems.total.error + problems.total.warning > 0}
    <Button variant="quiet" data-tooltip="Show problems" onclick={() => layout.showDockTab('problems')}>
      <ProblemCounts tally={problems.total} />
    </Button>
  {/if}
  <OutsidePaths />
  <ExportStatus />
  <ServerStatus />
  <span class="spacer"></span>

  <IconButton
    icon={CommandIcon}
    label="Commands and files"
    shortcut="Mod+K"
    onclick={() => commands.run('palette.open')}
  />
  {#each PANES as { id, icon } (id)}
    {const command = $derived(commands.get(id))}
    <IconButton
      {icon}
      label="Show or hide {command?.label.toLowerCase()}"
      shortcut={command?.shortcut}
      onclick={() => commands.run(id)}
    />
  {/each}
  <IconButton
    icon={otherTheme === 'light' ? Sun : Moon}
    label="Switch to the {otherTheme} theme"
    onclick={() => (theme.choice.value = otherTheme)}
  />
  <span class="divider"></span>
  <ReleaseMenu />
  <Button
    variant="quiet"
    data-tooltip="The oldest Java client served"
    onclick={() => selection.open(project.settingsFile)}
  >
    Java {project.facts?.settings.minecraft}+
  </Button>
  <BakeSwitch />
  <Button
    variant="primary"
    icon={Package}
    data-tooltip="Build the pack for both editions"
    data-shortcut="Mod+E"
    disabled={!project.isReachable}
    onclick={() => commands.run('export.open')}
  >
    Export pack
  </Button>
</footer>

<style>
  footer {
    gap: var(--space-1);
    padding-left: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .divider {
    height: var(--space-4);
    margin: 0 var(--space-1);
    border-left: 1px solid var(--line-strong);
  }
</style>
