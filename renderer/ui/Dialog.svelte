<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  /** Open for as long as it is mounted. Focus starts on its first control, or the one marked `data-autofocus`. */
  interface Props {
    title: string;
    onclose: () => void;
    width?: number;
    /** Leaves out the heading and the padding. */
    bare?: boolean;
    children: Snippet;
    /** Its buttons, the main one last. */
    footer?: Snippet;
  }

  const CONTROLS = ':is(input, select, textarea, button):enabled';

  const { title, onclose, width = 480, bare = false, children, footer }: Props = $props();
  let content = $state<HTMLElement | null>(null);
  const opener = document.activeElement;

  // At once, where the library waits for a frame and so loses the first keys typed.
  $effect(() => {
    const find = (selector: string): HTMLElement | null | undefined => content?.querySelector(selector);
    (find('[data-autofocus]') ?? find(CONTROLS))?.focus({ preventScroll: true });
  });

  $effect(() => () => {
    queueMicrotask(() => document.activeElement === document.body && opener instanceof HTMLElement && opener.focus());
  });
</script>

<Dialog.Root bind:open={() => true, onclose}>
  <Dialog.Portal>
    <Dialog.Overlay class="dialog-scrim" />
    <Dialog.Content
      class="dialog"
      style="width: {width}px"
      preventScroll={false}
      bind:ref={content}
      onOpenAutoFocus={(event) => event.preventDefault()}
      onCloseAutoFocus={(event) => event.preventDefault()}
    >
      <Dialog.Title class={bare ? 'visually-hidden' : 'dialog-title'}>{title}</Dialog.Title>
      <div class={{ body: !bare }}>{@render children()}</div>
      {#if footer}<div class="footer">{@render footer()}</div>{/if}
      <!-- Last, so that focus starts on the content. -->
      {#if !bare}<div class="close"><IconButton icon={X} label="Close" onclick={onclose} /></div>{/if}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global {
    .dialog-scrim {
      position: fixed;
      z-index: 10;
      inset: 0;
      background: var(--scrim);
    }
    .dialog {
      /* A short window gives up its margins before a dialog scrolls. */
      --margin: clamp(var(--space-3), 25vh - 160px, 8vh);
      position: fixed;
      z-index: 10;
      top: var(--margin);
      left: 50%;
      display: flex;
      flex-direction: column;
      max-width: calc(100vw - var(--space-6));
      max-height: calc(100vh - 2 * var(--margin));
      border-radius: var(--radius-lg);
      outline: none;
      background: var(--bg-panel);
      box-shadow: var(--shadow);
      translate: -50%;
    }
    .dialog-title {
      padding: var(--space-4) var(--space-6) var(--space-2) var(--space-4);
      font-size: var(--text-lg);
      font-weight: 600;
      overflow-wrap: anywhere;
    }
  }
  .body {
    padding: var(--space-2) var(--space-4) var(--space-4);
    overflow: auto;
  }
  .footer {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }
  .close {
    position: absolute;
    top: 14px;
    right: var(--space-3);
  }
</style>
