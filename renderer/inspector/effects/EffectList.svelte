<!-- @component What each effect of the selected model, or the selected effect, costs and loses on Java. -->
<script lang="ts">
  import CopyPlus from '@lucide/svelte/icons/copy-plus';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { newFilePrompt } from '../../project/new-file-prompt.svelte';
  import { preview as modelPreview } from '../../project/preview.svelte';
  import { project } from '../../project/project.svelte';
  import { selection } from '../../project/selection.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Section from '../../ui/Section.svelte';
  import { loneEffect } from '../../particles/lone-effect.svelte';
  import { meters } from '../../particles/meters.svelte';
  import AddEffect from './AddEffect.svelte';
  import type { PlacedKey } from './effect-keys';
  import EffectCard from './EffectCard.svelte';
  import Meter from './Meter.svelte';

  interface Props {
    file: string;
    /** Both are given an effect's file. */
    ontune: (effect: string) => void;
    onkey: (effect: string, saved?: PlacedKey) => void;
  }

  const { file, ontune, onkey }: Props = $props();
  const isLone = $derived(selection.kind === 'effect');
  const preview = $derived(isLone ? loneEffect.current?.preview : modelPreview.current);
  const problems = $derived((isLone ? loneEffect.current : project.model(file))?.problems ?? []);
  const effects = $derived(preview?.effects.effects ?? []);
  const java = $derived(preview && meters.read('java', preview));
  const missing = $derived(
    problems.filter(
      ({ code, severity }) => severity === 'error' && (code === 'particle-not-found' || code === 'particle-invalid'),
    ),
  );

  const total = (field: 'seen' | 'packetsPerSecond'): number | undefined =>
    java?.reduce((sum, reading) => sum + reading[field], 0);

  async function duplicate(original: string): Promise<void> {
    const copy = await newFilePrompt.ask({ kind: 'duplicate', original });
    if (copy !== undefined) onkey(copy);
  }
</script>

{#snippet adding()}
  {#if preview && !isLone}<div class="adding"><AddEffect {preview} variant="quiet" onchoose={onkey} /></div>{/if}
{/snippet}

{#each missing as { message }, index (index)}
  <div class="missing"><Notice severity="error">{message}</Notice></div>
{/each}

{#if preview && effects.length > 0}
  {#each effects as effect (effect.name)}
    <EffectCard
      {effect}
      {preview}
      {isLone}
      problems={problems.filter(
        (found) => !missing.includes(found) && found.places.some((place) => place.effect === effect.name),
      )}
      onkey={(saved) => onkey(effect.file, saved)}
    >
      {#snippet actions()}
        {#if !isLone}
          <IconButton icon={CopyPlus} label="Duplicate {effect.name}" onclick={() => duplicate(effect.file)} />
          <IconButton
            icon={Pencil}
            label="Tune {effect.name}"
            data-tunes={effect.file}
            onclick={() => ontune(effect.file)}
          />
        {:else if effect.file !== file}
          <IconButton icon={Pencil} label="Open {effect.file}" onclick={() => selection.open(effect.file)} />
        {/if}
      {/snippet}
    </EffectCard>
  {/each}
  {@render adding()}
  <Section title="For each Java player">
    <div class="totals">
      <Meter label="Particles" count={total('seen')} cap={preview.settings.server.maxParticlesPerViewer} />
      <Meter label="Packets a second" count={total('packetsPerSecond')} />
      <p class="hint">These are for one model. A player’s cap is shared by every model in sight.</p>
    </div>
  </Section>
{:else if preview?.settings.server.particleEffectsEnabled === false}
  <EmptyState icon={Sparkles} title="Particle effects are off">
    The project’s settings say that the server has particleEffectsEnabled off.
  </EmptyState>
{:else if missing.length === 0}
  <EmptyState icon={Sparkles} title="No particle effects">
    Start from a preset, or from a Snowstorm file that lies beside the model or in particles/ there.
    {#snippet actions()}
      {#if preview && !isLone}<AddEffect {preview} variant="primary" onchoose={onkey} />{/if}
    {/snippet}
  </EmptyState>
{:else}
  {@render adding()}
{/if}

<style>
  .missing {
    margin: var(--space-2);
  }

  .adding {
    padding: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  .totals {
    display: grid;
    gap: var(--space-2);
  }
</style>
