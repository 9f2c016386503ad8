<!--
  @component The overview's cards, however many. They are one tab stop, and the arrow keys move among them.
  Each card is placed on its own, not in a row, so that it keeps its element, and with it the focus, as it moves.
-->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { clamp } from '#core/base/math/scalar';
  import ModelCard from './ModelCard.svelte';
  import { overview } from './overview.svelte';

  const LEAST_CARD_WIDTH = 184;
  const ROW_HEIGHT = 214;

  let element: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  let top = $state(overview.scrolled);
  const { cards } = $derived(overview);
  const columns = $derived(Math.max(1, Math.floor(width / LEAST_CARD_WIDTH)));
  const rowOf = (index: number): number => Math.floor(index / columns);
  const tabStop = $derived(
    Math.max(
      0,
      cards.findIndex(({ model }) => model.file === overview.focused),
    ),
  );
  /** The rows in sight, one more on each side, and the tab stop wherever it is. */
  const mounted = $derived(
    cards.flatMap((card, index) => {
      const below = rowOf(index) * ROW_HEIGHT - top;
      return index === tabStop || (below > -2 * ROW_HEIGHT && below < height + ROW_HEIGHT) ? { card, index } : [];
    }),
  );

  export function rewind(): void {
    element.scrollTop = 0;
  }

  const hasLostFocus = (): boolean => document.activeElement === document.body;

  function focusTabStop(): void {
    element?.querySelector<HTMLElement>('button[tabindex="0"]')?.focus({ preventScroll: true });
  }

  onMount(async () => {
    // Its height follows from its width.
    width = element.clientWidth;
    await tick();
    element?.scrollTo({ top: overview.scrolled });
    if (overview.focused !== undefined && hasLostFocus()) focusTabStop();
  });

  // An element loses the focus when it is moved among its siblings, or removed.
  $effect.pre(() => {
    if (mounted.length === 0 || !element?.contains(document.activeElement)) return;
    void tick().then(() => hasLostFocus() && focusTabStop());
  });

  async function move(event: KeyboardEvent): Promise<void> {
    const page = columns * Math.max(1, Math.floor(height / ROW_HEIGHT));
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    overview.focused = cards[clamp(tabStop + step, 0, cards.length - 1)]!.model.file;
    await tick();
    focusTabStop();
    document.activeElement?.scrollIntoView({ block: 'nearest' });
  }
</script>

<div
  class="grid"
  bind:this={element}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onscroll={() => (top = overview.scrolled = element.scrollTop)}
>
  <div class="cards" style:--columns={columns} style:height="{(rowOf(cards.length - 1) + 1) * ROW_HEIGHT}px">
    {#each mounted as { card, index } (card.model.file)}
      <div class="place" style:--column={index % columns} style:top="{rowOf(index) * ROW_HEIGHT}px">
        <ModelCard
          {...card}
          tabindex={index === tabStop ? 0 : -1}
          onfocus={() => (overview.focused = card.model.file)}
          onkeydown={move}
        />
      </div>
    {/each}
  </div>
</div>

<style>
  .grid {
    flex: 1;
    min-height: 0;
    padding: var(--space-3) 0 0 var(--space-3);
    overflow-y: auto;
    overflow-anchor: none;
    scrollbar-gutter: stable;
  }
  .cards {
    position: relative;
  }
  .place {
    position: absolute;
    left: calc(100% * var(--column) / var(--columns));
    display: grid;
    width: calc(100% / var(--columns) - var(--space-3));
  }
</style>
