<!-- @component Every code's explanation, offline. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { CATALOGUE } from '#core/problems/catalogue';
  import { codesForConsoleText } from '#core/problems/console';
  import Dialog from '../ui/Dialog.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { wordMatcher } from '../ui/search';
  import SeverityIcon from '../ui/SeverityIcon.svelte';
  import TextField from '../ui/TextField.svelte';
  import ProblemMarks from './ProblemMarks.svelte';
  import { problems } from './problems.svelte';

  const query = $derived(problems.lookingUp ?? '');
  const entries = $derived.by(() => {
    const matches = wordMatcher(query);
    const pasted: string[] = codesForConsoleText(query);
    return Object.entries(CATALOGUE).filter(
      ([code, { title, explanation, faults = {} }]) =>
        pasted.includes(code) || matches([code, title, explanation, ...Object.entries(faults).flat()].join(' ')),
    );
  });
</script>

<Dialog title="Problem codes" width={640} onclose={() => (problems.lookingUp = undefined)}>
  <div class="search">
    <TextField
      icon={Search}
      label="Search codes"
      placeholder="Search, or paste a console line"
      bind:value={() => query, (text) => (problems.lookingUp = text)}
    />
  </div>
  {#each entries as [code, entry] (code)}
    <article class="selectable">
      <div>
        <SeverityIcon severity={entry.severity} />
        <h3 class="spacer">{entry.title}</h3>
        <ProblemMarks editions={entry.editions} bakeable={entry.bakeable} />
        <code class="hint">{code}</code>
      </div>
      <p>{entry.explanation}</p>
      {#each Object.entries(entry.faults ?? {}) as [fault, title] (fault)}
        <p class="fault"><span class="spacer">{title}</span><code class="hint">{fault}</code></p>
      {/each}
    </article>
  {:else}
    <EmptyState title="No code matches" />
  {/each}
</Dialog>

<style>
  .search {
    position: sticky;
    top: 0;
    background: var(--bg-panel);
    box-shadow: 0 0 0 var(--space-2) var(--bg-panel);
  }
  article {
    margin-top: var(--space-4);
  }
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  p {
    margin: 2px 0 0 22px;
    color: var(--text-soft);
    font-size: var(--text-sm);
  }
  .fault {
    display: flex;
    gap: var(--space-2);
  }
</style>
