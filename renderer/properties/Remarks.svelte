<script lang="ts">
  import type { Fault } from '#core/data/sjson/fault';
  import { pathText, type ValuePath } from '#core/data/sjson/tree';
  import { CATALOGUE } from '#core/problems/catalogue';
  import Button from '../ui/Button.svelte';
  import SeverityIcon from '../ui/SeverityIcon.svelte';
  import { getForm, type Remark } from './form';

  interface Props {
    faults: readonly Fault[];
    /** About text that is being typed. It takes the place of the faults of the saved value. */
    typing?: Remark;
    note?: string;
    /** Values that have no row, and so are removed from here. */
    removable?: ValuePath[];
  }

  const MOST_SHOWN = 8;

  const { faults, typing, note, removable = [] }: Props = $props();
  const form = getForm();
  const remarks = $derived<(Remark & { stray?: ValuePath })[]>([
    ...(typing ? [typing] : faults.slice(0, MOST_SHOWN).map(remarkOn)),
    ...(note ? [{ severity: 'info' as const, message: note }] : []),
  ]);

  function remarkOn({
    code,
    severity = CATALOGUE[code].severity,
    message,
    fix,
    path,
  }: Fault): Remark & { stray?: ValuePath } {
    const text = pathText(path);
    // The form shows where the value is, so its own key is enough.
    const subject = typeof path.at(-1) === 'number' ? 'This entry' : pathText(path.slice(-1));
    const brief = text && message.startsWith(text) ? subject + message.slice(text.length) : message;
    return { severity, message: `${brief} ${fix}`, stray: removable.find((one) => pathText(one) === text) };
  }
</script>

{#each remarks as { severity, message, stray }, index (index)}
  <div class={{ removable: stray }} role={severity === 'info' ? 'note' : 'alert'} style:color="var(--{severity})">
    <SeverityIcon {severity} size={12} />
    <span class="spacer selectable">{message}</span>
    {#if stray}<Button onclick={() => form.apply([{ action: 'remove', path: stray }])}>Remove</Button>{/if}
  </div>
{/each}

<style>
  div {
    display: flex;
    align-items: start;
    gap: 6px;
    padding: var(--space-1) 0;
    font-size: var(--text-xs);
  }
  .removable {
    align-items: center;
  }
  div > :global([role='img']) {
    margin-top: 2px;
  }
</style>
