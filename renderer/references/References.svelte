<!-- @component What a file uses, and what uses it. -->
<script lang="ts">
  import PencilLine from '@lucide/svelte/icons/pencil-line';
  import Server from '@lucide/svelte/icons/server';
  import { folderOf, nameOf } from '#core/files/paths';
  import type { FileReferences } from '#core/references/summaries';
  import { onWorkspaceEvent, workspace } from '../connection/workspace';
  import { fileMenu } from '../project/file-actions';
  import { KIND_ICONS } from '../project/file-kinds';
  import { project } from '../project/project.svelte';
  import { renameRequest } from '../project/rename-request.svelte';
  import { selection } from '../project/selection.svelte';
  import Button from '../ui/Button.svelte';
  import { openMenu } from '../ui/menu.svelte';
  import Section from '../ui/Section.svelte';
  import { attempt } from '../ui/toasts.svelte';

  const { file }: { file: string } = $props();
  let found = $state.raw<FileReferences>();

  $effect(() => {
    const asked = file;
    const load = async (): Promise<void> => {
      const answer = await attempt(() => workspace.getReferences(asked));
      if (asked === file) found = answer;
    };
    void load();
    return onWorkspaceEvent('referencesChanged', () => void load());
  });
</script>

{#snippet list(title: string, files: string[], none = '')}
  <Section {title} count={files.length}>
    <ul aria-label={title}>
      {#each files as other (other)}
        {const Glyph = $derived(KIND_ICONS[project.kindOf(other)])}
        <li>
          {#if found?.onServer?.includes(other)}
            <div class="row" data-tooltip={other}>
              <Server size={14} />
              <span class="truncate">{nameOf(other)}</span>
              <span class="hint truncate spacer">on the server</span>
            </div>
          {:else}
            <button
              type="button"
              class="row"
              data-tooltip={other}
              onclick={() => selection.open(other)}
              oncontextmenu={(event) => openMenu(event, fileMenu(other))}
            >
              <Glyph size={14} />
              <span class="truncate">{nameOf(other)}</span>
              <span class="hint truncate spacer">{folderOf(other)}</span>
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    {#if files.length === 0}<p class="hint">{none}</p>{/if}
  </Section>
{/snippet}

{#if found}
  {#if found.describedBy.length > 0}{@render list('Its type', found.describedBy)}{/if}
  {#if found.describes.length > 0}{@render list('Files of this type', found.describes)}{/if}
  {@render list('Uses', found.uses, 'It needs no other file.')}
  {@render list('Used by', found.usedBy, 'No other file refers to it.')}
  {#if file !== project.settingsFile}
    <div class="rename">
      <Button icon={PencilLine} onclick={() => (renameRequest.file = file)}>Rename or move…</Button>
    </div>
  {/if}
{/if}

<style>
  ul {
    margin: 0 calc(-1 * var(--space-2));
    padding: 0;
    list-style: none;
  }
  .row {
    text-align: left;
  }
  .row :global(svg) {
    color: var(--text-faint);
  }
  .rename {
    padding: var(--space-3);
  }
</style>
