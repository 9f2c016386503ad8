<!-- @component What each effect of the selected model, or the selected effect, costs and loses on Java. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { bundleIdentifier } from '#core/server/effects/imported';
  import { preview as modelPreview } from '../project/preview.svelte';
  import { project } from '../project/project.svelte';
  import { selection } from '../project/selection.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Notice from '../ui/Notice.svelte';
  import Section from '../ui/Section.svelte';
  import EffectCard from './EffectCard.svelte';
  import { loneEffect } from './lone-effect.svelte';
  import Meter from './Meter.svelte';
  import { meters, type MeterReading } from './meters.svelte';

  const { file }: { file: string } = $props();
  const isLone = $derived(selection.kind === 'effect');
  const preview = $derived(isLone ? loneEffect.current?.preview : modelPreview.current);
  const problems = $derived((isLone ? loneEffect.current : project.model(file))?.problems ?? []);
  const effects = $derived(preview?.effects.effects ?? []);
  const java = $derived(preview && meters.read('java', preview));
  const bedrock = $derived(preview && meters.read('bedrock', preview));
  const missing = $derived(
    problems.filter(
      ({ code, severity }) => severity === 'error' && (code === 'particle-not-found' || code === 'particle-invalid'),
    ),
  );

  const total = (field: 'seen' | 'packetsPerSecond', readings?: MeterReading[]): number | undefined =>
    readings?.reduce((sum, reading) => sum + reading[field], 0);
</script>

{#each missing as { message }, index (index)}
  <div class="missing"><Notice severity="error">{message}</Notice></div>
{/each}

{#if preview && effects.length > 0}
  {const server = $derived(preview.settings.server)}
  {#each effects as effect (effect.name)}
    <EffectCard
      {effect}
      {server}
      {isLone}
      java={java?.find(({ name }) => name === effect.name)}
      bedrock={bedrock?.find(({ identifier }) => identifier === bundleIdentifier(preview.served.id, effect))}
      problems={problems.filter(
        (found) => !missing.includes(found) && found.places.some((place) => place.effect === effect.name),
      )}
    />
  {/each}
  <Section title="For each Java player">
    <div class="totals">
      <Meter label="Particles" count={total('seen', java)} cap={server.maxParticlesPerViewer} />
      <Meter label="Packets a second" count={total('packetsPerSecond', java)} />
      <p class="hint">These are for one model. A player’s cap is shared by every model in sight.</p>
    </div>
  </Section>
{:else if preview?.settings.server.particleEffectsEnabled === false}
  <EmptyState icon={Sparkles} title="Particle effects are off">
    The project’s settings say that the server has particleEffectsEnabled off.
  </EmptyState>
{:else if missing.length === 0}
  <EmptyState icon={Sparkles} title="No particle effects">
    In Blockbench, add a particle key to an animation’s effects track. Keep the Snowstorm file beside the model.
  </EmptyState>
{/if}

<style>
  .missing {
    margin: var(--space-2);
  }

  .totals {
    display: grid;
    gap: var(--space-2);
  }
</style>
