<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Gift from '@lucide/svelte/icons/gift';
  import Package from '@lucide/svelte/icons/package';
  import Repeat from '@lucide/svelte/icons/repeat';
  import { offerCommands } from '../commands/registry.svelte';
  import { project } from '../project/project.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import { exportQueue, openExportDialog } from './queue.svelte';
  import ServingGuide from './ServingGuide.svelte';

  offerCommands([
    {
      id: 'export.open',
      label: 'Export pack…',
      menu: 'File',
      group: 'export',
      shortcut: 'Mod+E',
      icon: Package,
      enabled: () => project.isReachable,
      run: () => openExportDialog(),
    },
    {
      id: 'export.package',
      label: 'Export a package…',
      menu: 'File',
      group: 'export',
      icon: Gift,
      enabled: () => project.isReachable,
      run: () => openExportDialog('package'),
    },
    {
      id: 'export.again',
      label: 'Export again',
      menu: 'File',
      group: 'export',
      shortcut: 'Mod+Shift+E',
      icon: Repeat,
      enabled: () => project.isReachable && exportQueue.canRepeat,
      run: () => exportQueue.repeat(),
    },
    {
      id: 'export.guide',
      label: 'How to serve the pack',
      menu: 'Help',
      icon: BookOpen,
      run: () => (exportQueue.guiding = true),
    },
  ]);
</script>

{#if exportQueue.choosing}<ExportDialog />{/if}
{#if exportQueue.guiding}<ServingGuide />{/if}
