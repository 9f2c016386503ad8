<!-- @component Each request up to the playhead, the latest first, with what came of it and why. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { countUpTo } from '#core/base/math/search';
  import type { Outcome } from '#core/server/states';
  import { player } from '../player/player.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import type { Tone } from '../ui/tone';
  import { scenarioRecorder } from './scenario-recorder.svelte';

  const MOST_SHOWN = 100;
  const TONES: Record<Outcome, Tone> = {
    accepted: 'success',
    queued: 'info',
    swallowed: 'warning',
    ignored: 'warning',
    refused: 'error',
  };

  const log = $derived(scenarioRecorder.run?.log ?? []);
  const ticks = $derived(log.map(({ tick }) => tick));
  const count = $derived(countUpTo(ticks, scenarioRecorder.tick));
  const shown = $derived(Array.from({ length: Math.min(count, MOST_SHOWN) }, (_, age) => count - 1 - age));
</script>

<ol aria-label="Requests">
  {#each shown as index (index)}
    {const { tick, request, outcome, reason, action } = $derived(log[index]!)}
    <li>
      <button
        type="button"
        class="tick hint numeric"
        aria-label="Go to tick {tick}"
        onclick={() => player.clock.stopAt(tick)}
      >
        {tick}
      </button>
      <div class="selectable">
        <span class={{ asked: action }}>{request}</span>
        {#if outcome}
          <Badge tone={TONES[outcome]}>{outcome}</Badge>
          <p class="hint">{reason}</p>
        {/if}
      </div>
      {#if action}
        <span class="forget">
          <IconButton icon={X} label="Take this back" onclick={() => scenarioRecorder.forget(action)} />
        </span>
      {/if}
    </li>
  {/each}
</ol>
{#if player.canResume && !scenarioRecorder.run}
  <Button onclick={() => player.resume()}>
    Back to the {player.script.file === undefined ? 'recording' : 'scenario'}
  </Button>
{:else if count === 0}
  <p class="hint">
    {scenarioRecorder.run ? 'Nothing has been asked yet.' : 'Spawn the model, or act on it.'} Each request is explained here.
  </p>
{:else if count > MOST_SHOWN}
  <p class="hint">Scrub back for the {count - MOST_SHOWN} before these.</p>
{/if}

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(24px, auto) 1fr;
    align-items: baseline;
    gap: var(--space-2);
    padding: var(--space-1) 0;
    font-size: var(--text-sm);
  }

  .tick {
    border-radius: var(--space-1);
    text-align: right;
  }

  .tick:hover {
    color: var(--accent-text);
  }

  .asked {
    font-weight: 600;
  }

  .forget {
    position: absolute;
    top: 0;
    right: 0;
    border-radius: var(--radius);
    background: var(--bg-panel);
    opacity: 0;
  }

  li:hover .forget,
  .forget:focus-within {
    opacity: 1;
  }
</style>
