<script lang="ts">
  import Box from '@lucide/svelte/icons/box';
  import FileX from '@lucide/svelte/icons/file-x';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { formatBytes, plural } from '#core/problems/wording';
  import DriftBadge from '../compare/DriftBadge.svelte';
  import { costLine, costRows } from '../inspector/cost-rows';
  import { mobReadinessOf } from '../inspector/mob-parts';
  import ProblemCounts from '../problems/ProblemCounts.svelte';
  import { fileMenu } from '../project/file-actions';
  import { shortName } from '../project/file-kinds';
  import { selection } from '../project/selection.svelte';
  import Thumbnail from '../stage/Thumbnail.svelte';
  import Badge from '../ui/Badge.svelte';
  import { openMenu } from '../ui/menu.svelte';
  import MobMarks from './MobMarks.svelte';
  import type { Card } from './sorting';

  const { model, tally, displaced, excluded, drift, effectDrift, ...rest }: Card & HTMLButtonAttributes = $props();
  const pixels = $derived(drift());
  const inEffects = $derived(effectDrift());
  const readiness = $derived(mobReadinessOf(model.file));
</script>

<button
  type="button"
  {...rest}
  title={[
    model.file,
    ...(model.summary ? costRows(model.summary, { now: model.packBytes ?? 0 }).map(costLine) : []),
  ].join('\n')}
  onclick={() => selection.open(model.file)}
  oncontextmenu={(event) => openMenu(event, fileMenu(model.file))}
>
  <span class="picture">
    <Thumbnail file={model.file}>
      {#if model.status === 'broken'}<FileX size={24} />{:else}<Box size={24} />{/if}
    </Thumbnail>
    {#if readiness}<MobMarks {readiness} />{/if}
    {#if pixels === 'measuring'}
      <span class="drift hint">Drift <Badge>measuring…</Badge></span>
    {:else if pixels !== undefined}
      <span class="drift hint">
        Drift <DriftBadge {pixels} />{#if inEffects !== undefined}<DriftBadge pixels={inEffects} ofEffects />{/if}
      </span>
    {/if}
  </span>
  <span class="line">
    <span class="name truncate spacer">{shortName(model.file)}</span>
    <ProblemCounts {tally} />
  </span>
  <span class="line hint numeric">
    <span class="truncate spacer">
      {#if displaced}
        Left out for its name
      {:else if excluded}
        Not included
      {:else if model.summary}
        {const [before, bones] = $derived([model.summary.costBeforeBaking?.entities, model.summary.cost.entities])}
        {before === undefined || before === bones ? '' : `${before} → `}{plural(bones, 'bone')} · {formatBytes(
          model.packBytes ?? 0,
        )}
      {:else}
        {model.status === 'broken' ? 'Cannot be read' : 'Waiting…'}
      {/if}
    </span>
  </span>
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    min-width: 0;
    height: 202px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--bg-panel);
    outline-offset: 0;
    scroll-margin: var(--space-3);
  }
  button:hover {
    border-color: var(--accent-text);
  }
  .picture {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: 100%;
    height: 148px;
    margin-bottom: var(--space-2);
    background: radial-gradient(circle, var(--bg-picture), var(--bg-raised) 85%);
    color: var(--text-faint);
  }
  .drift {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding-left: 6px;
    border-radius: 4px;
    background: var(--bg-panel);
    font-size: var(--text-xs);
  }
  .line {
    display: flex;
    gap: var(--space-2);
    width: 100%;
    padding: 0 var(--space-3);
  }
  .name {
    font-weight: 500;
  }
</style>
