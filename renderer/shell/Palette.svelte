<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Search from '@lucide/svelte/icons/search';
  import { Command } from 'bits-ui';
  import { tick } from 'svelte';
  import { offerCommands } from '../commands/registry.svelte';
  import { project } from '../project/project.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Shortcut from '../ui/Shortcut.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import { paletteEntries, type PaletteEntry } from './palette-entries';

  const MOST_SHOWN = 60;

  let mode = $state<'all' | 'files'>();
  let query = $state('');
  const entries = $derived(paletteEntries(query, mode === 'files'));
  const prompt = $derived(mode === 'files' ? 'Go to a file' : 'Run a command or go to a file');

  offerCommands([
    { id: 'palette.open', label: 'Command palette…', menu: 'View', shortcut: 'Mod+K', run: () => open('all') },
    {
      id: 'palette.files',
      label: 'Go to file…',
      menu: 'View',
      shortcut: 'Mod+P',
      icon: Search,
      enabled: () => project.root !== undefined,
      run: () => open('files'),
    },
  ]);

  function open(wanted: typeof mode): void {
    query = '';
    mode = wanted;
  }

  async function choose(entry: PaletteEntry): Promise<void> {
    mode = undefined;
    // The palette gives focus back first, so that the command can move it.
    await tick();
    await attempt(entry.run);
  }
</script>

{#if mode}
  <Dialog title="Command palette" bare width={560} onclose={() => (mode = undefined)}>
    <Command.Root label={prompt} shouldFilter={false} vimBindings={false} loop>
      <div class="field">
        <Search size={16} />
        <Command.Input placeholder={prompt} bind:value={query} />
      </div>
      <Command.List class="palette-list" aria-label="Results" tabindex={0}>
        <Command.Viewport>
          {#each entries.slice(0, MOST_SHOWN) as entry (entry.key)}
            <Command.Item class="row" value={entry.key} onSelect={() => choose(entry)}>
              <span class="icon">
                {#if entry.icon}<entry.icon size={14} />{/if}
              </span>
              <span class="truncate">{entry.label}</span>
              {#if entry.checked}<Check size={14} aria-label="on" />{/if}
              <span class="hint truncate spacer">{entry.context}</span>
              {#if entry.shortcut}<Shortcut keys={entry.shortcut} />{/if}
            </Command.Item>
          {/each}
        </Command.Viewport>
      </Command.List>
      {#if entries.length === 0}<EmptyState title="Nothing matches" />{/if}
      {#if entries.length > MOST_SHOWN}
        <p class="hint" role="status">Showing {MOST_SHOWN} of {entries.length}. Type more to find the others.</p>
      {/if}
    </Command.Root>
  </Dialog>
{/if}

<style>
  .field {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0 var(--space-4);
    border-bottom: 1px solid var(--line);
    color: var(--text-faint);
  }
  .field :global(input) {
    flex: 1;
    height: 46px;
    outline: none;
    color: var(--text);
    font-size: var(--text-lg);
  }
  p {
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
  }
  .icon {
    display: grid;
    flex: 0 0 16px;
    color: var(--text-faint);
  }
  :global {
    .palette-list {
      max-height: min(400px, 60vh);
      padding: var(--space-2);
      overflow-y: auto;
      scroll-padding: var(--space-2);
    }
    .palette-list .row {
      height: 30px;
      cursor: pointer;
    }
  }
</style>
