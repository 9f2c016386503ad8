<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { additionsTo, type Addition } from '#core/data/forms/additions';
  import { controlOf } from '#core/data/forms/controls';
  import type { Field } from '#core/data/forms/field';
  import { pathText } from '#core/data/sjson/tree';
  import Button from '../ui/Button.svelte';
  import { openMenu } from '../ui/menu.svelte';
  import AddPath from './controls/AddPath.svelte';
  import { afterEdit, focusValue } from './focus';
  import { getForm, newId } from './form';

  const { field, onadd }: { field: Field; onadd: () => void } = $props();
  const form = getForm();
  const additions = $derived(additionsTo(field));
  const isChoice = $derived(additions.some(({ label }) => label));
  let line = $state<HTMLElement>();

  function add({ edits, member }: Addition): void {
    const around = line!.closest('.form')!;
    onadd();
    form.apply(edits(newId));
    afterEdit(() => focusValue(around, pathText(member.path)));
  }

  function offer(event: MouseEvent): void {
    const items = additions.map((addition) => {
      const mark = form.markOf?.(addition.member);
      return { label: mark ? `${addition.label} (${mark.label})` : addition.label, run: () => add(addition) };
    });
    openMenu(event, items);
  }
</script>

{#if additions.length > 0}
  <div bind:this={line}>
    <Button
      variant="quiet"
      icon={Plus}
      aria-haspopup={isChoice ? 'menu' : undefined}
      onclick={isChoice ? offer : () => add(additions[0]!)}
    >
      Add {field.hints.itemLabel ?? (field.type.kind === 'struct' ? 'field' : 'entry')}
    </Button>
    {#if field.type.kind === 'array' && controlOf(additions[0]!.member).control === 'path'}
      <AddPath list={field} next={additions[0]!.member} {onadd} />
    {/if}
  </div>
{/if}

<style>
  div {
    margin: 2px 0 2px calc(-1 * var(--space-2));
  }
</style>
