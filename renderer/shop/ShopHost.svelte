<script lang="ts">
  import Images from '@lucide/svelte/icons/images';
  import { offerCommands } from '../commands/registry.svelte';
  import { project } from '../project/project.svelte';
  import ShopDialog from './ShopDialog.svelte';

  let open = $state(false);

  offerCommands([
    {
      id: 'shop.open',
      label: 'Pictures for the shop…',
      menu: 'File',
      group: 'shop',
      icon: Images,
      enabled: () => project.isReachable && project.modelFiles.length > 0,
      run: () => (open = true),
    },
  ]);
</script>

{#if open}<ShopDialog onclose={() => (open = false)} />{/if}
