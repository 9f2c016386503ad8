<script lang="ts">
  import { hasTexture } from '#core/model/faces';
  import { preview } from '../project/preview.svelte';
  import { scenarioRecorder } from './scenario-recorder.svelte';
  import { onBedrock, onJava } from './status-text';

  const { run, tick } = $derived(scenarioRecorder);
  const status = $derived(run?.statuses[tick]);
  const hasEntity = $derived(preview.current !== undefined && hasTexture(preview.current.served));
  // Two to a line: the editions on the left, and what comes next on the right.
  const rows = $derived([
    { term: 'Java', tone: 'java', value: run && onJava(run, tick) },
    { term: 'Queued', tone: 'warning', value: status?.queued },
    {
      term: 'Bedrock',
      tone: 'bedrock',
      value: hasEntity ? run && onBedrock(run, tick, preview.current!.settings) : 'no entity',
    },
    { term: 'Returns to', tone: 'accent-text', value: status?.returnsTo },
  ]);
</script>

<dl aria-label="Current state">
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
</style>
