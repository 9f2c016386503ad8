<script lang="ts">
  import { folderOf, nameOf } from '#core/files/paths';
  import type { FileLists } from '#core/install/outcome';
  import type { Tone } from '../ui/tone';

  /** What takes something away comes first, so that a long list does not hide it. */
  const KINDS: { list: keyof FileLists | 'kept'; future: string; past: string; tone: Tone }[] = [
    { list: 'removed', future: 'Remove', past: 'Removed', tone: 'error' },
    { list: 'kept', future: 'Keep', past: 'Kept', tone: 'text-soft' },
    { list: 'replaced', future: 'Replace', past: 'Replaced', tone: 'warning' },
    { list: 'added', future: 'Add', past: 'Added', tone: 'success' },
  ];

  /** It would fill the column, and hide the part that differs. */
  const USUAL_START = /^plugins\/(FreeMinecraftModels\/)?/;

  const { files, tense }: { files: FileLists & { kept?: string[] }; tense: 'future' | 'past' } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keys scroll it) -->
<ul class="selectable" aria-label="Files" tabindex="0">
  {#each KINDS as kind (kind.list)}
    {#each files[kind.list] ?? [] as path (path)}
      <li title={path}>
        <span class="verb" style:color="var(--{kind.tone})">{kind[tense]}</span>
        <span class="truncate">{nameOf(path)}</span>
        <span class="hint truncate spacer">{folderOf(path).replace(USUAL_START, '')}</span>
      </li>
    {/each}
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 20px;
  }
  .verb {
    flex: 0 0 60px;
  }
</style>
