<!-- @component A toggle that shows or hides something, such as a view or a severity. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon';
  import type { Tone } from './tone';

  interface Props extends Omit<HTMLButtonAttributes, 'onchange'> {
    pressed: boolean;
    onchange?: (pressed: boolean) => void;
    /** The colour of its icon, or of the dot that stands in for one. */
    tone?: Tone;
    icon?: Icon;
  }

  let { pressed = $bindable(), onchange, tone = 'accent-text', icon: Glyph, children, ...rest }: Props = $props();

  function toggle(): void {
    const next = !pressed;
    if (onchange) onchange(next);
    else pressed = next;
  }
</script>

<button type="button" aria-pressed={pressed} style:--tone="var(--{tone})" onclick={toggle} {...rest}>
  <span class={['mark', { dot: !Glyph }]}>
    {#if Glyph}<Glyph size={14} />{/if}
  </span>
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 6px;
    max-width: 100%;
    height: var(--control);
    padding: 0 var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius);
    color: var(--text-faint);
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
    font-weight: 500;
    white-space: nowrap;
  }
  button:enabled:hover {
    background: var(--bg-hover);
  }
  button[aria-pressed='true'] {
    border-color: var(--line-strong);
    background: var(--bg-raised);
    color: var(--text);
  }
  .mark {
    display: grid;
  }
  .dot {
    width: 8px;
    height: 8px;
    border: 1.5px solid;
    border-radius: 50%;
  }
  [aria-pressed='true'] .mark {
    color: var(--tone);
  }
  [aria-pressed='true'] .dot {
    background: currentcolor;
  }
</style>
