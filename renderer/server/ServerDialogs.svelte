<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { offerCommands } from '../commands/registry.svelte';
  import { desktop } from '../connection/desktop';
  import { layout } from '../project/layout.svelte';
  import { server } from './server.svelte';
  import ServerDialog from './ServerDialog.svelte';

  offerCommands([
    {
      id: 'server.open',
      label: 'Install on a server…',
      menu: 'File',
      group: 'export',
      icon: Upload,
      run() {
        layout.showDockTab('server');
        server.show(undefined);
        server.choosing = desktop !== undefined && server.state.where === undefined;
      },
    },
  ]);
</script>

{#if server.choosing}<ServerDialog />{/if}
