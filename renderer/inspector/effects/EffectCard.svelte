<!-- @component An effect's live counts, its keys, what Java makes of it, and its problems. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { round } from '#core/base/math/scalar';
  import { titleOf } from '#core/problems/catalogue';
  import { counts, type Problem } from '#core/problems/problem';
  import type { ImportedEffect } from '#core/server/effects/imported';
  import type { Preview } from '#core/views/preview';
  import { meters } from '../../particles/meters.svelte';
  import { player } from '../../player/player.svelte';
  import { problems as problemList } from '../../problems/problems.svelte';
  import { layout } from '../../project/layout.svelte';
  import Facts from '../../ui/Facts.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Section from '../../ui/Section.svelte';
  import SeverityIcon from '../../ui/SeverityIcon.svelte';
  import { factsOf, LIMIT_NOTES } from './effect-facts';
  import { keysPlaying, type PlacedKey } from './effect-keys';
  import Meter from './Meter.svelte';

  interface Props {
    effect: ImportedEffect;
    preview: Preview;
    /** Whether the effect's own file is the one that is open. */
    isLone: boolean;
    problems: Problem[];
    onkey: (placed: PlacedKey) => void;
    actions: Snippet;
  }

  const FEW_KEYS = 4;

  const { effect, preview, isLone, problems, onkey, actions }: Props = $props();
  let showsAllKeys = $state(false);
  const facts = $derived(factsOf(effect));
  const keys = $derived(isLone ? [] : keysPlaying(effect.file, preview));
  const shownKeys = $derived(showsAllKeys ? keys : keys.slice(0, FEW_KEYS));
  const { java, bedrock } = $derived(meters.readEffect(effect, preview));
  const limit = $derived(bedrock?.limitMet ?? java?.limitMet);
  // The facts say more of dropped components than that problem does.
  const listed = $derived(problems.filter((found) => counts(found) && found.code !== 'particle-java-unsupported'));

  function reveal(found: Problem): void {
    layout.showDockTab('problems');
    problemList.reveal(
      found,
      found.places.find((place) => place.effect === effect.name),
    );
  }
</script>

<Section title={effect.name} {actions}>
  <div class="card">
    {#if effect.runsOnJava}
      <Meter label="Java" tone="java" count={java?.seen} cap={preview.settings.server.maxParticlesPerEmitter} />
    {/if}
    <Meter label="Bedrock" tone="bedrock" count={bedrock?.seen} />
    {#if effect.runsOnJava}<Meter label="Packets a second" count={java?.packetsPerSecond} />{/if}
    {#if limit}<Notice severity="warning">{LIMIT_NOTES[limit]}</Notice>{/if}
    <div class="facts">
      <Facts>
        {#if keys.length > 0}
          <dt>Plays in</dt>
          <dd>
            {#each shownKeys as { animation, key }, index (index)}
              <div>
                <button type="button" onclick={() => player.choose(animation)}>{animation.name}</button>
                at
                <button type="button" data-tooltip="Move or delete this key" onclick={() => onkey({ animation, key })}>
                  {round(key.time, 2)} s{key.locator ? `, on ${key.locator}` : ''}
                </button>
              </div>
            {/each}
            {#if keys.length > shownKeys.length}
              <button type="button" onclick={() => (showsAllKeys = true)}>and {keys.length - FEW_KEYS} more</button>
            {/if}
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
    {#each listed as found, index (index)}
      <p class="problem">
        <SeverityIcon severity={found.severity} />
        {#if isLone}
          <span class="selectable">{found.message}</span>
        {:else}
          <button type="button" data-tooltip={found.message} onclick={() => reveal(found)}>{titleOf(found)}</button>
        {/if}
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
    text-align: inherit;
  }

  button:hover {
    text-decoration: underline;
  }

  .problem {
    display: flex;
    align-items: start;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
</style>
