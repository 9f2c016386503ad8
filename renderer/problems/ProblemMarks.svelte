<!-- @component The one edition that a problem is confined to, and what can solve it. -->
<script lang="ts">
  import type { Edition } from '#core/problems/entry';
  import Badge from '../ui/Badge.svelte';

  interface Props {
    editions: readonly Edition[];
    bakeable?: boolean;
    fixable?: boolean;
    /** Fix has an answer that only the user can choose, so it is not among those that Fix solves. */
    asks?: boolean;
  }

  const { editions, bakeable, fixable, asks }: Props = $props();
</script>

{#if editions.length === 1}
  <Badge tone={editions[0]}>{editions[0] === 'java' ? 'Java' : 'Bedrock'}</Badge>
{/if}
{#if bakeable}<Badge data-tooltip="Turn on Bake to solve this without changing the model">Bakeable</Badge>{/if}
{#if fixable}<Badge tone="accent-text" data-tooltip="Fix can make the change in the file">
    Fixable
  </Badge>{:else if asks}<Badge data-tooltip="Fix can change the file, if you choose how">Your choice</Badge>{/if}
