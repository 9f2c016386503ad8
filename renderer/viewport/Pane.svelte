<!-- @component One rectangle of a viewport. Its children are `Drawn` layers, and anything to lay over the picture. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import type { Tone } from '../ui/tone';
  import { getViewport, setPaneScene } from './context';
  import Drawn from './Drawn.svelte';
  import type { Frame } from './layer';
  import { scenery } from './scenery';
  import { PaneScene } from './surface';

  interface Props {
    title: string;
    tone: Tone;
    /** Why the pane is empty. */
    notice?: { title: string; text: string };
    /** Runs before the layers update. */
    prepare?: (frame: Frame) => void;
    /** A click that was not a drag, with the bone under it. */
    onpick?: (bone: number | undefined) => void;
    /** Takes the two rows of a viewport that has them. */
    tall?: boolean;
    /** Shown beside the title. */
    facts?: Snippet;
    children?: Snippet;
  }

  const { title, tone, notice, prepare, onpick, tall, facts, children }: Props = $props();
  const viewport = getViewport();
  const pane = setPaneScene(new PaneScene());
  const shownNotice = $derived(viewport.failure ? { title: 'No 3D picture', text: viewport.failure } : notice);

  $effect(() => {
    pane.notice = notice?.title;
    pane.prepare = prepare;
    pane.onpick = onpick;
    viewport.surface?.invalidate();
  });
</script>

<div
  class={['pane', { tall }]}
  role="group"
  aria-label="{title} pane"
  {@attach (element) => viewport.track(element, pane)}
>
  <Drawn layer={() => scenery(viewport.sky, viewport.groundRadius)} />
  {@render children?.()}
  {#if shownNotice}
    <div class="notice"><EmptyState title={shownNotice.title}>{shownNotice.text}</EmptyState></div>
  {/if}
  <div class="caption" {@attach (element) => void (pane.caption = element)}>
    <strong style:color="var(--{tone})">{title}</strong>
    {@render facts?.()}
  </div>
</div>

<style>
  .pane {
    position: relative;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
    container: pane / size;
    outline: 1px solid var(--bg-panel);
  }

  .tall {
    grid-row: 1 / -1;
  }

  /* A part that does not fit wraps out of sight, so none is cut in half. */
  .caption {
    position: absolute;
    top: var(--space-2);
    left: var(--space-2);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    max-width: calc(100% - var(--space-4));
    height: var(--control);
    padding: 0 var(--space-2);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--bg-panel);
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  strong {
    line-height: var(--control);
  }

  @container pane (width < 240px) or (height < 160px) {
    .caption {
      --control: 20px;
      top: 0;
      left: 0;
      column-gap: var(--space-1);
      max-width: 100%;
      padding: 0 var(--space-1);
      border-radius: 0 0 var(--radius);
      font-size: var(--text-xs);
    }
  }

  .notice {
    position: absolute;
    inset: 0;
    display: grid;
    background: var(--bg-stage);
  }
</style>
