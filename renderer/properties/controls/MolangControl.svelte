<!-- @component A number or an expression. While it is a number and has a range, it has a slider too. -->
<script lang="ts">
  import { round } from '#core/base/math/scalar';
  import { removing, type Field } from '#core/data/forms/field';
  import { numberIn } from '#core/data/sjson/words';
  import { molangFault } from '#core/molang/inspect';
  import { getForm, spokenName, writer, type Remark } from '../form';
  import Remarks from '../Remarks.svelte';
  import { stepOf, writtenText } from './typed';
  import TypedText from './TypedText.svelte';
  import ValueSlider from './ValueSlider.svelte';

  const { field }: { field: Field } = $props();
  const form = getForm();
  const write = writer();
  const text = $derived(writtenText(field));
  const number = $derived(numberIn(text.trim()));
  const { max, isMultiline, lineRows = 3, placeholder, isReadOnly } = $derived(field.hints);
  /** From the first keystroke that is not part of a number, the box has the whole width. */
  let spelling = $state(false);
  const slider = $derived(number !== undefined && max !== undefined && !spelling);

  function check(source: string): Remark | undefined {
    if (source.trim() === '')
      return field.parent?.type.kind === 'struct' ? undefined : error('Write a number or an expression.');
    const fault = molangFault(source, 'bedrock');
    if (fault) return error(`This is not Molang: ${fault.reason}, at character ${fault.offset + 1}.`);
    const refusal = molangFault(source, 'server');
    return (
      refusal && {
        severity: 'warning',
        message: `Bedrock plays this, but the server cannot read it: ${refusal.reason}.`,
      }
    );
  }

  const error = (message: string): Remark => ({ severity: 'error', message });

  function save(source: string, how?: 'draft'): void {
    const value = field.type.kind === 'string' ? undefined : numberIn(source.trim());
    if (source.trim() !== '') write(field, value !== undefined && Number.isFinite(value) ? value : source, how);
    else if (!how) form.apply(removing(field));
  }

  function stepped(source: string, steps: number): string | undefined {
    const from = numberIn(source.trim());
    return from === undefined ? undefined : String(round(from + steps * stepOf(field), 10));
  }

  let focused = $state(false);
  const savedRemark = $derived(field.node && !focused && text ? check(text) : undefined);
</script>

<div class="molang">
  <div class="line">
    {#if slider}<ValueSlider {field} value={number!} onslide={(value, how) => save(String(value), how)} />{/if}
    <div
      class={['box', { slider, expression: number === undefined || spelling }]}
      oninput={(event) => (spelling ||= /[^\d.+-]/.test((event.target as HTMLInputElement).value))}
      onfocusin={() => (focused = true)}
      onfocusout={() => queueMicrotask(() => (spelling = focused = false))}
    >
      <TypedText
        value={text}
        label={spokenName(field)}
        rows={isMultiline ? lineRows : undefined}
        wraps
        {placeholder}
        disabled={isReadOnly}
        {check}
        {stepped}
        ondraft={(source) => save(source, 'draft')}
        oncommit={save}
      />
    </div>
  </div>
  <Remarks faults={[]} typing={savedRemark} />
</div>

<style>
  .molang,
  .box {
    flex: 1;
    min-width: 0;
  }
  .line,
  .box {
    display: flex;
    gap: 6px;
    font-variant-numeric: tabular-nums;
  }
  .slider {
    flex: 0 0 58px;
  }
  .expression {
    color: var(--accent-text);
    font-family: var(--font-mono);
    font-size: var(--text-xs);
  }
</style>
