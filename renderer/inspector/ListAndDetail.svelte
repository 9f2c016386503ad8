<!-- @component An inspector tab: a list that can be searched, above what is known of the chosen item. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import type { Snippet } from 'svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import TextField from '../ui/TextField.svelte';

  interface Props {
    /** What is listed, in the plural. */
    subject: string;
    query: string;
    isEmpty: boolean;
    /** The chosen item's name. Without one there is no detail. */
    chosen: string | undefined;
    detail: Snippet;
    /** It stands in the detail's place while nothing is chosen. */
    summary?: Snippet;
    children: Snippet;
  }

  let { subject, query = $bindable(), isEmpty, chosen, detail, summary, children }: Props = $props();
</script>

<div class="panel">
  <div class="toolbar">
    <TextField type="search" icon={Search} label="Search {subject}" placeholder="Search {subject}" bind:value={query} />
  </div>
  {#if isEmpty}
    <div class="spacer"><EmptyState title="No {subject}{query ? ' match' : ''}" /></div>
  {:else}
    {@render children()}
  {/if}
  {#if chosen !== undefined}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it can scroll) -->
    <section class="below" aria-label="Details of {chosen}" tabindex="0">
      <h2 class="truncate selectable">{chosen}</h2>
      {@render detail()}
    </section>
  {:else if summary}
    <div class="below" role="group" aria-label="Summary">{@render summary()}</div>
  {/if}
</div>

<style>
  .panel {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .toolbar {
    display: grid;
  }

  section {
    display: grid;
    gap: var(--space-2);
    grid-auto-rows: max-content;
    padding: var(--space-3);
  }

  .below {
    flex: none;
    max-height: 60%;
    overflow-y: auto;
    border-top: 1px solid var(--line);
  }
</style>
