<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { placeLabel } from '#core/model/place-label';
  import { CATALOGUE, titleOf } from '#core/problems/catalogue';
  import { shortName } from '../project/file-kinds';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { openMenu } from '../ui/menu.svelte';
  import type { ListedProblem } from './listing';
  import { copyProblem, problemMenu } from './problem-menu';
  import { problems } from './problems.svelte';
  import Remedies from './Remedies.svelte';

  const PLACES_AT_A_TIME = 25;

  const { listed }: { listed: ListedProblem } = $props();
  const { problem } = $derived(listed);
  const { explanation } = $derived(CATALOGUE[problem.code]);
  let placesShown = $state(PLACES_AT_A_TIME);
</script>

<article class="selectable" aria-label="Problem details">
  <div class="heading">
    <h2 class="spacer">{titleOf(problem)} <span class="hint">{shortName(problem.file)}</span></h2>
    <IconButton icon={Copy} label="Copy problem" onclick={() => copyProblem(problem)} />
    <IconButton icon={Ellipsis} label="Mute or explain" onclick={(event) => openMenu(event, problemMenu(problem))} />
  </div>
  <Remedies subject={titleOf(problem)} among={[problem]} />
  <p>{problem.message}</p>
  <p><strong>Fix.</strong> {problem.fix}</p>

  {#if problem.onServer}
    <!-- The studio does not open a server's files, so these lead nowhere. -->
    <h3 class="hint">Where, on the server</h3>
    <code>{problem.file}</code>
    {#each problem.places as place, index (index)}
      <p>{placeLabel(place)} <span class="hint">{place.detail}</span></p>
    {/each}
  {:else if problem.places.length > 0}
    <h3 class="hint">Where</h3>
    <ul>
      {#each problem.places.slice(0, placesShown) as place, index (index)}
        <li>
          <button
            type="button"
            class="row"
            aria-current={problems.activePlace === place}
            onclick={() => problems.choose(listed, place)}
          >
            {placeLabel(place)}
            {#if place.detail}<span class="hint">{place.detail}</span>{/if}
          </button>
        </li>
      {/each}
    </ul>
    {#if problem.places.length > placesShown}
      <div>
        <Button onclick={() => (placesShown *= 4)}>{problem.places.length - placesShown} more</Button>
      </div>
    {/if}
  {/if}

  {#if problem.serverLog}
    <h3 class="hint">The server's console says</h3>
    <code>{problem.serverLog}</code>
  {/if}

  <h3 class="hint">About {problem.code}</h3>
  <p>{explanation}</p>
</article>

<style>
  strong {
    color: var(--text);
  }
  h2 .hint {
    font-weight: 400;
  }
  h3 {
    margin-top: var(--space-2);
  }
  ul {
    margin: 0 calc(-1 * var(--space-2));
  }
  .row {
    flex-wrap: wrap;
    row-gap: 0;
    height: auto;
    padding-block: 3px;
    color: var(--accent-text);
  }
</style>
