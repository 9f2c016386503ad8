<script lang="ts">
  import { noteClick, runShortcut } from './commands/keys';
  import { mirrorCommandsInMenus } from './commands/native-menus.svelte';
  import { offerCommands } from './commands/registry.svelte';
  import { desktop } from './connection/desktop';
  import CodeReference from './problems/CodeReference.svelte';
  import { problems } from './problems/problems.svelte';
  import { project } from './project/project.svelte';
  import { APP_COMMANDS } from './shell/app-commands';
  import Palette from './shell/Palette.svelte';
  import Workbench from './shell/Workbench.svelte';
  import Notices from './status/Notices.svelte';
  import MenuHost from './ui/MenuHost.svelte';
  import { theme } from './ui/theme.svelte';
  import ToastHost from './ui/ToastHost.svelte';
  import TooltipHost from './ui/TooltipHost.svelte';
  import DropHint from './welcome/DropHint.svelte';
  import Welcome from './welcome/Welcome.svelte';

  offerCommands(APP_COMMANDS);
  mirrorCommandsInMenus();
  $effect.pre(() => theme.apply());
  $effect(() => void desktop?.setTheme(theme.choice.value));
</script>

<svelte:window onkeydown={runShortcut} onpointerdown={noteClick} />
<svelte:head><title>{project.facts ? `${project.facts.name} – Diptych` : 'Diptych'}</title></svelte:head>

{#if project.root !== undefined}
  {#key project.root}<Workbench />{/key}
{:else if project.known}
  <Welcome />
{/if}

{#if problems.lookingUp !== undefined}<CodeReference />{/if}
{#if desktop}<DropHint />{/if}
<Notices />
<Palette />
<MenuHost />
<ToastHost />
<TooltipHost />
