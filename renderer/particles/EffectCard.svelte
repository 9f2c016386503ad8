<script lang="ts">
  import type { Snippet } from 'svelte';
  import { round } from '#core/base/math/scalar';
  import type { Animation, ParticleKey } from '#core/model/animation';
  import { CATALOGUE } from '#core/problems/catalogue';
  import type { Problem } from '#core/problems/problem';
  import type { ImportedEffect } from '#core/server/effects/imported';
  import type { ServerSettings } from '#core/settings/settings';
  import { player } from '../player/player.svelte';
  import Facts from '../ui/Facts.svelte';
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
    /** Those that start it. */
    keys: { animation: Animation; key: ParticleKey }[];
    actions: Snippet;
  }

  const MOST_KEYS = 4;

  const { effect, server, isLone, java, bedrock, problems, keys, actions }: Props = $props();
  const facts = $derived(factsOf(effect));
  const limit = $derived(bedrock?.limitMet ?? java?.limitMet);
  // The facts say more of dropped components than that problem does.
  const listed = $derived(problems.filter(({ code }) => code !== 'particle-java-unsupported'));
</script>

<Section title={effect.name} {actions}>
  <div class="card">
    {#if effect.runsOnJava}
      <Meter label="Java" tone="java" count={java?.seen} cap={server.maxParticlesPerEmitter} />
    {/if}
    <Meter label="Bedrock" tone="bedrock" count={bedrock?.seen} />
    {#if effect.runsOnJava}<Meter label="Packets a second" count={java?.packetsPerSecond} />{/if}
    {#if limit}<Notice severity="warning">{LIMIT_NOTES[limit]}</Notice>{/if}
    <div class="facts">
      <Facts>
        {#if keys.length > 0}
          <dt>Plays in</dt>
          <dd>
            {#each keys.slice(0, MOST_KEYS) as { animation, key }, index (index)}
              <div>
                <button type="button" onclick={() => player.choose(animation)}>{animation.name}</button>
                at {round(key.time, 2)} s{key.locator ? `, on ${key.locator}` : ''}
              </div>
            {/each}
            {#if keys.length > MOST_KEYS}<div>and {keys.length - MOST_KEYS} more</div>{/if}
          </dd>
        {/if}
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

  button {
    color: var(--accent-text);
  }

  .problem {
    display: flex;
    align-items: start;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
</style>
