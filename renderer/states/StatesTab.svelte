<!-- @component Acts on the model while it plays, and shows what the server's states make of it. -->
<script lang="ts">
  import { releaseOf } from '#core/releases/releases';
  import { preview } from '../project/preview.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import ActionControls from './ActionControls.svelte';
  import PlayControls from './PlayControls.svelte';
  import RequestLog from './RequestLog.svelte';
  import ScenarioBar from './ScenarioBar.svelte';
  import StatePicture from './StatePicture.svelte';
  import StateSummary from './StateSummary.svelte';

  const names = $derived(preview.current && [...new Set(preview.current.served.animations.map(({ name }) => name))]);
  const release = $derived(preview.current && releaseOf(preview.current.settings));
</script>

{#if names && release}
  <div class="states">
    <ScenarioBar />
    <div class="controls">
      <div class="part">
        <StatePicture {names} states={release.states} />
        <StateSummary layered={release.states.layered} />
      </div>
      <div class="part" role="group" aria-label="Act on the model"><ActionControls rules={release.entity} /></div>
      <div class="part" role="group" aria-label="Call from a script">
        <PlayControls {names} states={release.states} />
      </div>
    </div>
    <div class="part log"><RequestLog /></div>
  </div>
{:else}
  <EmptyState title="No model to act on">Choose a model that can be read.</EmptyState>
{/if}

<style>
  .states {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .part {
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
  }

  @media (height < 760px) {
    .part {
      padding-block: var(--space-1);
    }
  }

  .controls,
  .log {
    overflow-y: auto;
  }

  /* The answer to a request stays in sight, however little room there is. */
  .log {
    flex: 1 0 0;
    min-height: 60px;
  }
</style>
