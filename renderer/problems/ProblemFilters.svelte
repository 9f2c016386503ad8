<script lang="ts">
  import BellOff from '@lucide/svelte/icons/bell-off';
  import Search from '@lucide/svelte/icons/search';
  import { workspace } from '../connection/workspace';
  import { project } from '../project/project.svelte';
  import Button from '../ui/Button.svelte';
  import Chip from '../ui/Chip.svelte';
  import { openMenu } from '../ui/menu.svelte';
  import Select from '../ui/Select.svelte';
  import { SEVERITY_ICONS } from '../ui/severities';
  import TextField from '../ui/TextField.svelte';
  import { muteLabel } from './mutes';
  import { problems } from './problems.svelte';
  import { SEVERITIES } from './tally';

  const NAMES = { error: 'Errors', warning: 'Warnings', info: 'Notes' };

  const mutes = $derived(project.facts?.settings.mute ?? []);

  function offerToUnmute(event: MouseEvent): void {
    openMenu(
      event,
      mutes.map((muted) => ({ label: `Unmute ${muteLabel(muted)}`, run: () => workspace.removeMute(muted) })),
    );
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' || event.key === 'ArrowDown') problems.step(1);
    else if (event.key === 'ArrowUp') problems.step(-1);
    else return;
    event.preventDefault();
  }
</script>

<div class="search">
  <TextField
    id="problem-search"
    type="search"
    icon={Search}
    label="Search problems"
    placeholder="Search, or paste a console line"
    bind:value={problems.query}
    {onkeydown}
  />
</div>
{#each SEVERITIES as severity (severity)}
  <Chip
    icon={SEVERITY_ICONS[severity]}
    tone={severity}
    aria-label="{NAMES[severity]}: {problems.tally[severity]}"
    data-tooltip={NAMES[severity]}
    pressed={!problems.hiddenSeverities.value.includes(severity)}
    onchange={(shown) => problems.showSeverity(severity, shown)}
  >
    {problems.tally[severity]}
  </Chip>
{/each}
<Select
  label="Edition"
  bind:value={problems.edition}
  options={[
    { value: undefined, label: 'Both editions' },
    { value: 'java', label: 'Java' },
    { value: 'bedrock', label: 'Bedrock' },
  ]}
/>
<Chip bind:pressed={problems.selectedFileOnly.value} data-tooltip="Only the selected file's problems">This file</Chip>
{#if mutes.length > 0}
  <Button
    variant="quiet"
    icon={BellOff}
    aria-label="{mutes.length} muted"
    data-tooltip="Muted codes"
    onclick={offerToUnmute}
  >
    {mutes.length}
  </Button>
{/if}

<style>
  .search {
    display: flex;
    /* It gives way before the other filters do. */
    flex: 1000 1 90px;
    min-width: 0;
    max-width: 260px;
  }
</style>
