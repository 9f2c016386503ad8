<script lang="ts">
  import Focus from '@lucide/svelte/icons/focus';
  import Ghost from '@lucide/svelte/icons/ghost';
  import Layers from '@lucide/svelte/icons/layers';
  import Rows from '@lucide/svelte/icons/rows-2';
  import Video from '@lucide/svelte/icons/video';
  import type { Snippet } from 'svelte';
  import { VIEW_NAMES, VIEWS } from '#core/views/playback/playback';
  import { openCommandMenu } from '../commands/command-menu';
  import { commands } from '../commands/registry.svelte';
  import HeldControls from '../particles/HeldControls.svelte';
  import { GUIDES, stage } from '../player/stage.svelte';
  import { preview } from '../project/preview.svelte';
  import Chip from '../ui/Chip.svelte';
  import IconButton from '../ui/IconButton.svelte';

  /** Its children follow the tools. */
  const { children }: { children: Snippet } = $props();

  function showGroup(event: MouseEvent, name: string): void {
    const listed = commands.all.filter(({ id, group }) => id.startsWith('stage.') && group === name);
    openCommandMenu(event, listed);
  }
</script>

<div class="toolbar wraps">
  {#each VIEWS as view (view)}
    <Chip tone={view} pressed={stage.views.includes(view)} onchange={() => stage.toggleView(view)}>
      {VIEW_NAMES[view]}
    </Chip>
  {/each}
  {#if preview.current?.settings.bake && !stage.mode}
    <Chip
      icon={Rows}
      bind:pressed={stage.showsBefore.value}
      aria-label="Before"
      data-tooltip="Show the model before baking too"
    >
      <span class="roomy">Before</span>
    </Chip>
  {/if}
  <HeldControls />
  <div class="tools">
    <IconButton
      icon={Ghost}
      label="Ghost of another view"
      pressed={stage.ghost.value !== null}
      onclick={(event) => showGroup(event, 'ghost')}
    />
    <IconButton
      icon={Layers}
      label="Guides"
      pressed={GUIDES.some((guide) => stage.shows(guide))}
      onclick={(event) => showGroup(event, 'guides')}
    />
    <span class="roomy">
      <IconButton icon={Focus} label="Frame the model" shortcut="F" onclick={() => commands.run('stage.frame')} />
    </span>
    <IconButton icon={Video} label="Camera" onclick={(event) => showGroup(event, 'camera')} />
    {@render children()}
  </div>
</div>

<style>
  .toolbar {
    gap: var(--space-1);
    padding-block: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  .tools {
    display: flex;
    margin-left: auto;
  }

  .toolbar :global(.roomy) {
    display: flex;
  }

  /* Words and buttons that can be spared, here and in HeldControls, go before the bar takes a second row from the panes. */
  @container (width < 600px) {
    .toolbar :global(.roomy) {
      display: none;
    }
  }
</style>
