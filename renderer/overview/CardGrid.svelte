<!-- @component The overview's cards, however many. They are one tab stop, and the arrow keys move among them. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { clamp } from '#core/math/scalar';
  import ModelCard from './ModelCard.svelte';
  import { overview } from './overview.svelte';

  const LEAST_CARD_WIDTH = 184;
  const ROW_HEIGHT = 214;

  let element: HTMLElement;
  let list = $state<VListHandle>();
  let width = $state(0);
  const { cards } = $derived(overview);
  const columns = $derived(Math.max(1, Math.floor(width / LEAST_CARD_WIDTH)));
  const rows = $derived(
    Array.from({ length: Math.ceil(cards.length / columns) }, (_, row) =>
      cards.slice(row * columns, (row + 1) * columns),
    ),
  );
  const focusedIndex = $derived(cards.findIndex(({ model }) => model.file === overview.focused));
  const tabStop = $derived(Math.max(0, focusedIndex));

  export function rewind(): void {
    list?.scrollTo(0);
  }

  $effect(() => {
    if (list) untrack(() => list?.scrollTo(overview.scrolled));
  });

  async function move(event: KeyboardEvent): Promise<void> {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    overview.focused = cards[clamp(tabStop + step, 0, cards.length - 1)]!.model.file;
    await tick();
    element.querySelector<HTMLElement>('button[tabindex="0"]')?.focus();
  }
</script>

<div class="grid" bind:this={element} bind:clientWidth={width}>
  {#if width > 0}
    <VList
      bind:this={list}
      itemSize={ROW_HEIGHT}
      onscroll={(offset) => (overview.scrolled = offset)}
      data={rows}
      getKey={(_, index) => index}
      keepMounted={[Math.floor(tabStop / columns)]}
      style="padding-bottom: var(--space-3)"
    >
      {#snippet children(row)}
        <div class="cards" style:--columns={columns}>
          {#each row as { model, tally } (model.file)}
            <ModelCard
              {model}
              {tally}
              tabindex={model === cards[tabStop]?.model ? 0 : -1}
              onfocus={() => (overview.focused = model.file)}
              onkeydown={move}
            />
          {/each}
        </div>
      {/snippet}
    </VList>
  {/if}
</div>

<style>
  .grid {
    flex: 1;
    min-height: 0;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: var(--space-3);
    padding: var(--space-3) var(--space-3) 0;
  }
</style>
