<!-- @component How far an animation drifts, where it is worst and why. With baking on, also what it was before. -->
<script lang="ts">
  import { culpritsByCause, effectCauses, worstEffectLabel } from '#core/compare/drift';
  import { type Animation, durationInTicks, type LoopMode, TICKS_PER_SECOND } from '#core/model/animation';
  import { plural } from '#core/problems/wording';
  import { drift } from '../compare/drift.svelte';
  import { player } from '../player/player.svelte';
  import { preview } from '../project/preview.svelte';
  import { project } from '../project/project.svelte';
  import { selection } from '../project/selection.svelte';
  import Facts from '../ui/Facts.svelte';
  import { changingRow } from './cost-rows';
  import CostFact from './CostFact.svelte';
  import DriftCauses from './DriftCauses.svelte';
  import DriftFigures from './DriftFigures.svelte';

  const LOOP_MODES: Record<LoopMode, string> = { once: 'plays once', loop: 'loops', hold: 'holds its end' };

  const { animation }: { animation: Animation } = $props();
  const ticks = $derived(durationInTicks(animation));
  const baked = $derived(preview.current?.settings.bake);
  const summary = $derived(preview.file === undefined ? undefined : project.model(preview.file)?.summary);
  const now = $derived(drift.current?.find(({ index }) => index === animation.index));
  const before = $derived(baked ? drift.unbaked?.find(({ index }) => index === animation.index) : undefined);

  function goTo(bone: string, tick: number): void {
    selection.part = { bone };
    player.clock.stopAt(tick);
  }
</script>

<p class="hint numeric">
  {plural(ticks, 'tick')} ({ticks / TICKS_PER_SECOND} s), {LOOP_MODES[animation.loop]}{#if player.base}, on top of {player.base}{/if}
</p>
{#if summary}<Facts><CostFact {...changingRow(summary, animation.name)} /></Facts>{/if}
{#if now}
  {const { bone, tick } = $derived(now.worst)}
  <Facts>
    <DriftFigures now={now.drift} before={before?.drift} lacking="no entity" />
    {#if bone !== null}
      <dt>{baked ? 'Most left at' : 'Worst at'}</dt>
      <dd><button type="button" onclick={() => goTo(bone, tick)}>{bone}, tick {tick}</button></dd>
    {/if}
  </Facts>
  <DriftCauses animation={now.name} causes={culpritsByCause(now)} />
  {#if now.effectDrift}
    {const key = $derived(now.worstEffect)}
    <p class="hint">Effects, at the middle of their particles</p>
    <Facts>
      <DriftFigures now={now.effectDrift} before={before?.effectDrift} lacking="none in both" />
      {#if key}
        <dt>{baked ? 'Most left in' : 'Worst in'}</dt>
        <dd>
          <button type="button" onclick={() => player.clock.stopAt(Math.round(key.time * TICKS_PER_SECOND))}>
            {worstEffectLabel(key)}
          </button>
        </dd>
      {/if}
    </Facts>
    <DriftCauses animation={now.name} causes={effectCauses(now).map((code) => [code, []])} />
  {/if}
{/if}

<style>
  button {
    color: var(--accent-text);
    vertical-align: top;
  }

  button:hover {
    text-decoration: underline;
  }
</style>
