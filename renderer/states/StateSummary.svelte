<script lang="ts">
  import { hasTexture } from '#core/model/faces';
  import { preview } from '../project/preview.svelte';
  import { scenarioRecorder } from './scenario-recorder.svelte';
  import { onBedrock, onJava } from './status-text';

  const { layered }: { layered: boolean } = $props();
  const { run, tick } = $derived(scenarioRecorder);
  const status = $derived(run?.statuses[tick]);
  const hasEntity = $derived(preview.current !== undefined && hasTexture(preview.current.served));
  const java = $derived({
    term: 'Java',
    tone: 'java',
    value: run && onJava(run, tick, layered ? status?.returnsTo : undefined),
  });
  const bedrock = $derived({
    term: 'Bedrock',
    tone: 'bedrock',
    value: hasEntity ? run && onBedrock(run, tick, preview.current!) : 'no entity',
  });
  // Two layers fill a line, and nothing is ever queued. Without layers, what comes next is on the right.
  const rows = $derived(
    layered
      ? [java, bedrock]
      : [
          java,
          { term: 'Queued', tone: 'warning', value: status?.queued },
          bedrock,
          { term: 'Returns to', tone: 'accent-text', value: status?.returnsTo },
        ],
  );
</script>

<dl class={{ layered }} aria-label="Current state">
  {#each rows as { term, tone, value } (term)}
    <dt style:color="var(--{tone})">{term}</dt>
    <dd class={['truncate numeric', { hint: value === undefined }]} data-tooltip={value}>{value ?? '–'}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 3fr) auto minmax(0, 1fr);
    column-gap: var(--space-2);
    margin-top: var(--space-1);
    font-size: var(--text-sm);
  }

  .layered {
    grid-template-columns: auto minmax(0, 1fr);
  }
</style>
