<!-- @component Reset, remove, move and change of form: one button if only one applies, or else a menu. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import X from '@lucide/svelte/icons/x';
  import { takesAdditions } from '#core/data/forms/additions';
  import { removing, type Field } from '#core/data/forms/field';
  import { choosing, type Fork } from '#core/data/forms/variants';
  import IconButton from '../ui/IconButton.svelte';
  import { openMenu, type MenuItem } from '../ui/menu.svelte';
  import { afterEdit } from './focus';
  import { getForm, newId } from './form';

  const { field, forks, isLast }: { field: Field; forks: Fork[]; isLast: boolean } = $props();
  const form = getForm();
  const step = $derived(field.path.at(-1));
  let holder: HTMLElement;

  const items = $derived.by((): MenuItem[] => {
    const { parent, node, label, hints } = field;
    if (hints.isReadOnly) return [];
    const isOrdered = parent?.type.kind === 'array' && typeof step === 'number';
    const removable = parent !== undefined && takesAdditions(parent);
    return [
      ...forks.flatMap(formsOf),
      isOrdered && step > 0 && { label: 'Move up', icon: ArrowUp, run: () => moveTo(step - 1) },
      isOrdered && !isLast && { label: 'Move down', icon: ArrowDown, run: () => moveTo(step + 1) },
      removable && { label: `Remove ${label}`, icon: X, run: remove },
      !removable && node && parent?.type.kind === 'struct' && { label: `Reset ${label}`, icon: RotateCcw, run: remove },
    ].filter((item) => !!item);
  });
  const only = $derived(items.length === 1 && items[0]!.icon ? items[0] : undefined);

  function formsOf(fork: Fork): MenuItem[] {
    return fork.variants.map((variant) => {
      const checked = variant === fork.chosen;
      return { label: variant.label, checked, run: () => checked || form.apply(choosing(fork, variant, newId)) };
    });
  }

  /** `index` is a neighbour's. The focus goes along, so that the same keys move the same item on. */
  function moveTo(index: number): void {
    const own = holder.closest('[data-value]')!;
    const rows = own.parentElement!.children;
    const place = [...rows].indexOf(own) + index - Number(step);
    const path = [...field.path.slice(0, -1), Math.min(index, Number(step))];
    form.apply([...field.implied, { action: 'swapWithNext', path }]);
    afterEdit(() => rows[place]?.querySelector<HTMLElement>('[data-options]')?.focus());
  }

  function remove(): void {
    // This button is about to go, and the keyboard should stay nearby.
    const own = holder.closest('[data-value]');
    const stays = takesAdditions(field.parent!) ? own?.parentElement?.closest('[data-value]') : own;
    stays?.querySelector<HTMLElement>('input, select, textarea, button')?.focus();
    form.apply(removing(field));
  }
</script>

<span bind:this={holder}>
  {#if only}
    <IconButton data-options icon={only.icon!} label={only.label} onclick={only.run} />
  {:else if items.length > 0}
    <IconButton
      data-options
      icon={Ellipsis}
      label="Options for {field.label}"
      aria-haspopup="menu"
      onclick={(event) => openMenu(event, items)}
    />
  {/if}
</span>

<style>
  span {
    display: flex;
    flex: none;
    width: var(--control);
    opacity: 0;
  }
  :global([data-actions]:is(:hover, :focus-within)) span {
    opacity: 1;
  }
  span :global(svg) {
    width: 14px;
    height: 14px;
  }
</style>
