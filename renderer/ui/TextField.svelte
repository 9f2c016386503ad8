<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { Icon } from './icon';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    value: string;
    /** Its accessible name. */
    label: string;
    icon?: Icon;
    invalid?: boolean;
  }

  let { value = $bindable(), label, icon: Glyph, invalid = false, ...rest }: Props = $props();
</script>

<span class={{ 'with-icon': Glyph }}>
  {#if Glyph}<Glyph size={14} />{/if}
  <input bind:value aria-label={label} aria-invalid={invalid} spellcheck="false" autocomplete="off" {...rest} />
</span>

<style>
  span {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
  }
  span :global(svg) {
    position: absolute;
    left: var(--space-2);
    color: var(--text-faint);
    pointer-events: none;
  }
  input {
    width: 100%;
    height: var(--control);
    padding: 0 var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--bg-field);
    font-size: var(--text-sm);
    text-overflow: ellipsis;
  }
  input:focus-visible {
    outline-width: 1.5px;
    outline-offset: -1px;
  }
  input[aria-invalid='true'] {
    border-color: var(--error);
    outline-color: var(--error);
  }
  input::-webkit-search-cancel-button {
    margin-left: var(--space-1);
    opacity: 0.6;
    filter: grayscale(1);
    cursor: pointer;
  }
  .with-icon input {
    padding-left: 28px;
  }
</style>
