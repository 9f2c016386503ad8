<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { CATALOGUE } from '#core/problems/catalogue';
  import type { Problem } from '#core/problems/problem';
  import type { ImportedEffect } from '#core/server/effects/imported';
  import type { ServerSettings } from '#core/settings/settings';
  import { selection } from '../project/selection.svelte';
  import Facts from '../ui/Facts.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import Section from '../ui/Section.svelte';
  import SeverityIcon from '../ui/SeverityIcon.svelte';
  import { factsOf, LIMIT_NOTES } from './facts';
  import Meter from './Meter.svelte';
  import type { MeterReading } from './meters.svelte';

  interface Props {
    effect: ImportedEffect;
    server: ServerSettings;
    /** Whether the effect's own file is the one that is open. */
    isLone: boolean;
    java: MeterReading | undefined;
    bedrock: MeterReading | undefined;
    problems: Problem[];
  }

  const { effect, server, isLone, java, bedrock, problems }: Props = $props();
  const facts = $derived(factsOf(effect));
  const limit = $derived(bedrock?.limitMet ?? java?.limitMet);
  // The facts say more of dropped components than that problem does.
  const listed = $derived(problems.filter(({ code }) => code !== 'particle-java-unsupported'));
</script>

<Section title={effect.name}>
  {#snippet actions()}
    {#if effect.file !== selection.file}
      <IconButton icon={Pencil} label="Open {effect.file}" onclick={() => selection.open(effect.file)} />
    {/if}
  {/snippet}
  <div class="card">
    {#if effect.runsOnJava}
      <Meter label="Java" tone="java" count={java?.seen} cap={server.maxParticlesPerEmitter} />
    {/if}
    <Meter label="Bedrock" tone="bedrock" count={bedrock?.seen} />
    {#if effect.runsOnJava}<Meter label="Packets a second" count={java?.packetsPerSecond} />{/if}
    {#if limit}<Notice severity="warning">{LIMIT_NOTES[limit]}</Notice>{/if}
    <div class="facts">
      <Facts>
        {#each facts as [term, values] (term)}
          <dt>{term}</dt>
          <dd>
            {#each values as value (value)}<div>{value}</div>{/each}
          </dd>
        {/each}
      </Facts>
    </div>
    {#each listed as { code, severity, message }, index (index)}
      <p class="problem" data-tooltip={isLone ? undefined : message}>
        <SeverityIcon {severity} />
        <span class="selectable">{isLone ? message : CATALOGUE[code].title}</span>
      </p>
    {/each}
  </div>
</Section>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .facts {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .problem {
    display: flex;
    align-items: start;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
</style>
