<!-- @component Picks the profiles to export, and leads to where they are made. -->
<script lang="ts">
  import PencilLine from '@lucide/svelte/icons/pencil-line';
  import Plus from '@lucide/svelte/icons/plus';
  import { project } from '../project/project.svelte';
  import Button from '../ui/Button.svelte';
  import Chip from '../ui/Chip.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { editSetting } from './queue.svelte';

  const { chosen, onchange }: { chosen: string[]; onchange: (chosen: string[]) => void } = $props();
  const offered = $derived(project.facts?.profiles ?? []);

  const edit = (): void => editSetting('profiles');
</script>

<div role="group" aria-label="Profiles">
  {#if offered.length === 0}
    <Button icon={Plus} data-tooltip="A variant, such as one for older clients or with fewer models" onclick={edit}>
      Set up profiles…
    </Button>
  {:else}
    <Chip pressed={chosen.length === 0} onchange={() => onchange([])}>None</Chip>
    {#each offered as { name } (name)}
      <Chip
        pressed={chosen.includes(name)}
        onchange={(used) => onchange(used ? [...chosen, name] : chosen.filter((other) => other !== name))}
      >
        <span class="truncate">{name}</span>
      </Chip>
    {/each}
    <IconButton icon={PencilLine} label="Edit the profiles" onclick={edit} />
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }
</style>
