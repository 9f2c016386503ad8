<!-- @component Why an animation drifts. Under each cause are the bones and keys that bring it, and a click goes there. -->
<script lang="ts">
  import { type Culprit, culpritLabel, formatDrift } from '#core/compare/drift';
  import { CATALOGUE, type Code } from '#core/problems/catalogue';
  import { problems } from '../problems/problems.svelte';
  import { preview } from '../project/preview.svelte';
  import { selection } from '../project/selection.svelte';
  import { showsCurves } from '../timeline/shows-curves';

  const { animation: name, causes }: { animation: string; causes: [Code, Culprit[]][] } = $props();

  function goTo({ animation, bone, channel, time }: Culprit): void {
    if (preview.file !== undefined) selection.goTo(preview.file, { animation, bone, channel, time });
    if (channel) showsCurves.value = true;
  }
</script>

{#if causes.length > 0}
  <ul aria-label="Causes">
    {#each causes as [code, culprits] (code)}
      <li>
        <button type="button" class="cause" onclick={() => (problems.lookingUp = code)}>{CATALOGUE[code].title}</button>
        {#each culprits as culprit (culprit)}
          {const { animation, moves, pixels, time } = $derived(culprit)}
          <button
            type="button"
            class="culprit"
            data-tooltip="Moves {moves} by {formatDrift(pixels)} px at {time} s"
            onclick={() => goTo(culprit)}
          >
            <span class="place">{animation === name ? '' : `${animation} · `}{culpritLabel(culprit)}</span>
            <span class="hint numeric">{formatDrift(pixels)} px</span>
          </button>
        {/each}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }

  button {
    text-align: left;
  }

  .culprit {
    display: grid;
    gap: var(--space-2);
    grid-template-columns: minmax(0, 1fr) max-content;
    width: 100%;
    padding-left: var(--space-3);
  }

  .place {
    color: var(--accent-text);
    overflow-wrap: anywhere;
  }

  .cause:hover,
  .culprit:hover .place {
    text-decoration: underline;
  }
</style>
